package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd"
)

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "explain [INPUT...]", Short: "Print the steps that solve puzzles"}
	asJSON := cmd.Flags().Bool("json", false, "print a line of JSON for each puzzle")
	flags := addAnsweringFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *asJSON {
			noSteps := func(string) string { return `{"solved":false,"steps":[]}` + "\n" }
			return flags.answerEach(cmd, args, explainAsJSON, noSteps)
		}
		return flags.answerEach(cmd, args, explain, func(verdict string) string { return verdict + "\n\n" })
	}
	return cmd
}

func explain(ctx context.Context, out []byte, p engine.Puzzle) ([]byte, error) {
	steps, err := logic.Explain(ctx, p)
	if err != nil {
		return out, err
	}
	for i, s := range steps {
		out = fmt.Appendf(out, "%d. %s (%s): %s\n", i+1, s.Technique, s.Rating, osd.Reason(p.Shape(), s))
	}
	return append(out, '\n'), nil
}

type jsonStep struct {
	Technique logic.Technique `json:"technique"`
	Text      string          `json:"text"`
	Place     [][3]int        `json:"place"`
	Remove    [][3]int        `json:"remove"`
}

func explainAsJSON(ctx context.Context, out []byte, p engine.Puzzle) ([]byte, error) {
	steps, err := logic.Explain(ctx, p)
	if err != nil {
		return out, err
	}
	triples := func(candidates []logic.Candidate) [][3]int {
		list := [][3]int{}
		for _, c := range candidates {
			row, column := p.Shape().Locate(c.Cell)
			list = append(list, [3]int{row + 1, column + 1, int(c.Digit)})
		}
		return list
	}
	list := []jsonStep{}
	for _, s := range steps {
		list = append(list, jsonStep{s.Technique, osd.Reason(p.Shape(), s), triples(s.Place), triples(s.Remove)})
	}
	data, err := json.Marshal(list)
	return fmt.Appendf(out, `{"solved":true,"steps":%s}`+"\n", data), err
}
