package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"tvsudoku/engine"
	"tvsudoku/engine/logic"
	"tvsudoku/osd/locale"
)

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "explain [INPUT...]", Short: "Print the steps that solve puzzles"}
	asJSON := cmd.Flags().Bool("json", false, "print a line of JSON for each puzzle")
	withProofs := cmd.Flags().Bool("proofs", false, "spell out each chain below its step, line by line")
	flags := addAnsweringFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *asJSON {
			noSteps := func(string) string { return `{"solved":false,"steps":[]}` + "\n" }
			return flags.answerEach(cmd, args, explainAsJSON, noSteps)
		}
		inWords := func(ctx context.Context, out []byte, p engine.Puzzle) ([]byte, error) {
			return explain(ctx, out, p, *withProofs)
		}
		return flags.answerEach(cmd, args, inWords, func(verdict string) string { return verdict + "\n\n" })
	}
	return cmd
}

func explain(ctx context.Context, out []byte, p engine.Puzzle, withProofs bool) ([]byte, error) {
	steps, err := logic.Explain(ctx, p)
	if err != nil {
		return out, err
	}
	for i, s := range steps {
		out = fmt.Appendf(out, "%d. %s (%s): %s\n", i+1, s.Technique, s.Rating, locale.Digits.FullReason(p.Shape(), s))
		if !withProofs {
			continue
		}
		for _, line := range locale.Digits.ProofLines(p.Shape(), s) {
			out = fmt.Appendf(out, "    %s\n", line)
		}
	}
	return append(out, '\n'), nil
}

type jsonStep struct {
	Technique logic.Technique `json:"technique"`
	Text      string          `json:"text"`
	Place     [][3]int        `json:"place"`
	Remove    [][3]int        `json:"remove"`
	Proof     [][]jsonLine    `json:"proof,omitempty"`
}

type jsonFact struct {
	Digit engine.Digit `json:"digit"`
	Cells [][2]int     `json:"cells"`
	Holds bool         `json:"holds"`
}

type jsonLine struct {
	jsonFact
	Ground logic.Ground `json:"ground"`
	From   []jsonFact   `json:"from,omitempty"`
	Set    [][2]int     `json:"set,omitempty"`
	Lemma  *jsonStep    `json:"lemma,omitempty"`
}

func explainAsJSON(ctx context.Context, out []byte, p engine.Puzzle) ([]byte, error) {
	steps, err := logic.Explain(ctx, p)
	if err != nil {
		return out, err
	}
	list := []jsonStep{}
	for _, s := range steps {
		list = append(list, jsonWriter{p.Shape()}.step(s))
	}
	data, err := json.Marshal(list)
	return fmt.Appendf(out, `{"solved":true,"steps":%s}`+"\n", data), err
}

// A jsonWriter gives cells by their row and column, from 1.
type jsonWriter struct{ shape *engine.Shape }

func (w jsonWriter) step(s logic.Step) jsonStep {
	proof := converted(s.Proof, func(branch []logic.Inference) []jsonLine { return converted(branch, w.line) })
	place, remove := converted(s.Place, w.candidate), converted(s.Remove, w.candidate)
	return jsonStep{s.Technique, locale.Digits.FullReason(w.shape, s), place, remove, proof}
}

func (w jsonWriter) line(in logic.Inference) jsonLine {
	line := jsonLine{w.fact(in.Fact), in.Ground, converted(in.From, w.fact), converted(in.Set, w.cell), nil}
	if in.Lemma != nil {
		line.Lemma = new(w.step(*in.Lemma))
	}
	return line
}

func (w jsonWriter) fact(f logic.Fact) jsonFact {
	return jsonFact{f.Digit, converted(f.Cells, w.cell), f.Holds}
}

func (w jsonWriter) cell(c engine.Cell) [2]int {
	row, column := w.shape.Locate(c)
	return [2]int{row + 1, column + 1}
}

func (w jsonWriter) candidate(c logic.Candidate) [3]int {
	place := w.cell(c.Cell)
	return [3]int{place[0], place[1], int(c.Digit)}
}

// converted never returns nil, which JSON would spell null.
func converted[From, To any](list []From, convert func(From) To) []To {
	result := make([]To, len(list))
	for i, item := range list {
		result[i] = convert(item)
	}
	return result
}
