package uitest

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"testing"

	"tvsudoku/osd/locale"
	"tvsudoku/osd/ui"
	"tvsudoku/osd/view"
	"tvsudoku/setup"
)

// Languages are those that the game speaks, English first.
var Languages = []setup.Language{"en", "de", "es", "fi", "fr", "it"}

// LanguagesToFit returns all Languages, or with -short only German, whose words are the longest.
func LanguagesToFit() []setup.Language {
	if testing.Short() {
		return Languages[1:2]
	}
	return Languages
}

// Tour yields, under the key that led to it, a view of every screen and of
// every row's help. Its users' texts are short enough to be shown whole.
func Tour(t testing.TB, language setup.Language) iter.Seq2[string, view.View] {
	return func(yield func(string, view.View) bool) {
		start := func(line string) *Player { return NewWith(t, line, ui.Config{Language: language}) }
		p := start(Puzzle + " Mine")
		good := strings.Repeat(Puzzle+" Good\n", 11)
		bad := "55" + Puzzle[2:] + " Bad\n"
		begun := Puzzle + ":" + Solution[:78] + "... Begun\n"
		p.Write("sudoku-list", good+bad+begun)
		visit := func(keys string) bool {
			for key := range strings.FieldsSeq(keys) {
				if p.Press(key).Done() {
					t.Fatalf("the tour quits at %s of %q", key, keys)
				}
				if !yield(key, p.View()) {
					return false
				}
			}
			return true
		}
		deviceProblems := func() ui.Problems {
			texts := []string{locale.NoKeymap.Say("gpio_ir_recv"), locale.RemoteGrabbed.Say("vc4-hdmi-0")}
			return ui.Problems{Texts: texts}
		}
		_ = visit("green red right ok back right 7 right 4 ok up back blue 9 green") &&
			visit("blue 3 text:Hello right up green ok down red 2 blue") &&
			visit("blue 2 right back yellow back 0 2 down right down right ok") &&
			visit("0 down left down left ok 0 1 2 ok ok back") &&
			visit("blue 2 down*12 ok ok blue 3 back down*4 right*2 1 up") &&
			visit("run:setup to:Possible_numbers_as_pattern right down right down*2 left "+strings.Repeat("down ", 35)+"back down*2 ok green") &&
			visit("blue right right back run:reset run:statistics run:solution ok") &&
			visit("run:checkpoint run:to-checkpoint run:fill-notes run:notes ok 4 back run:notes") &&
			visit("up*9 left*9 right*2 1 info back run:check ok info info info back") &&
			visit("run:keys run:fit down right menu menu") &&
			visit("KEY_A*4 2s KEY_A KEY_A KEY_A KEY_B KEY_C KEY_D KEY_E KEY_D*18 KEY_E") &&
			visit("run:enter 5 5 red yellow 3 red ok down*2 ok up left down back back green back menu") &&
			visit("run:export down ok ok run:import ok down") &&
			yield("imported", p.Choose("sudoku-list").View()) && visit("back") &&
			yield("devices", p.Send(deviceProblems()).View()) &&
			visit("up") &&
			yield("problems", p.Write("setup.toml", "key_red = jump\nsymetric = no\nmargin = 99\nx = 1\n").View()) &&
			yield("one problem", p.Write("setup.toml", "key_red = jump\n").View()) &&
			yield("waiting", p.held().Press("blue 1 1s").View()) &&
			idleSettings(start, yield) &&
			commandKeys(start, yield) && variants(start, yield) && layouts(start, yield) &&
			newLook(start, yield) && tools(start, yield) && todaysRules(start, yield) && newVariants(start, yield) &&
			learning(start, yield) && hints(start, yield) && phones(start, yield) && sticks(start, yield) &&
			macros(start, yield) && looks(start, yield) && selectionAndPen(start, yield) && sharing(start, yield) &&
			results(start, yield) && photosAndSlips(start, yield) && jointGames(start, yield) && races(start, yield) &&
			children(start, yield) && aids(start, yield)
	}
}

func (p *Player) held() *Player {
	p.Hold = true
	return p
}

// commandKeys puts each command on a colour key, and shows it in the setup menu.
func commandKeys(start func(line string) *Player, yield func(string, view.View) bool) bool {
	p := start(Puzzle)
	for first := p.View().Keys[0]; ; {
		p.Press("run:setup to:Key_Red right")
		if !yield("setup", p.View()) {
			return false
		}
		p.Press("ok")
		if !yield("key", p.View()) {
			return false
		}
		if p.View().Keys[0] == first {
			return true
		}
	}
}

// EveryRule is a list line with a rule of each kind that is drawn.
const EveryRule = "tv1|6|G1|O7|E8|UO;2;3|UE;4;10|<12;13|<19;13|-14;15|/16;22|V24;25|X26;27|" +
	"ç5;20|§35;34;28|0;A;31;32;33|K7;0;1|*30;17;23|°|" +
	"______+______+______+______+______+______"

// EveryAnchor is a list line with two grids, a shaded region, and clues on a corner and outside.
const EveryAnchor = "tv2|4|grids@0,0,2,2|extra-region@5,6,9,10|quadruple@20,21,24,25#1,2|" +
	"outside-sum@1,6,11,18,23=9|outside-sum@3,2,1,0=10|outside-sum@26,22,18,12=10|" +
	"____+____+____+____+____+____+____"

// variants visits each variant's page, rules and longest hint, and the largest pad.
func variants(start func(line string) *Player, yield func(string, view.View) bool) bool {
	p := start(EveryRule)
	const keys = "up left up left up left run:rules right right right right back " +
		"run:new-game down right right right right right right down left*4 ok 1 ok back " +
		"run:notes 1 6 up 1 5"
	for key := range strings.FieldsSeq(keys) {
		p.Press(key)
		if !yield(key, p.View()) {
			return false
		}
	}
	longest := map[string]view.View{}
	for _, variant := range []string{"killer", "greater-than", "jigsaw", "diagonal", "odd-even"} {
		playByHints(start(Puzzle).Write("setup.toml", "size = 8\nlevel = hard\nvariant = "+variant), longest)
	}
	return yieldSorted(longest, yield)
}

// layouts visits a board of two grids with gutters, and the pages of unfinished games.
func layouts(start func(line string) *Player, yield func(string, view.View) bool) bool {
	p := start(EveryAnchor)
	for key := range strings.FieldsSeq("right right down down 1 ok back run:rules") {
		if !yield(key, p.Press(key).View()) {
			return false
		}
	}
	p.Press("menu")
	const playAndReplace = "run:next-cell run:next-number run:generate"
	kinds := []string{"", "variant = killer", "size = 16\nvariant = greater-than", "", "", "size = 4", ""}
	for _, settings := range kinds {
		p.Write("setup.toml", settings).Press(playAndReplace)
	}
	for key := range strings.FieldsSeq(playAndReplace + " run:unfinished right red ok down down ok") {
		if !yield(key, p.Press(key).View()) {
			return false
		}
	}
	return true
}

func yieldSorted(views map[string]view.View, yield func(string, view.View) bool) bool {
	for _, title := range slices.Sorted(maps.Keys(views)) {
		if !yield(title, views[title]) {
			return false
		}
	}
	return true
}
