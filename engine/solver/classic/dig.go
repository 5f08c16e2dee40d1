package classic

// digChoices is among how many units the most crowded is dropped next. Givens
// that are spread over houses and digits do more: this halves the time for 26.
const digChoices = 12

// givenCounts counts a puzzle's givens by digit and by house.
type givenCounts struct {
	digits               [digits + 1]int
	rows, columns, boxes [9]int
}

func (c *givenCounts) count(u unit, solution *Grid, by int) {
	for _, cell := range [2]uint8{u.cell, u.twin} {
		c.digits[solution[cell]] += by
		c.rows[cell/9] += by
		c.columns[cell%9] += by
		c.boxes[cell/27*3+cell%9/3] += by
	}
}

func (c *givenCounts) crowding(u unit, solution *Grid) int {
	return 2*(c.digits[solution[u.cell]]+c.digits[solution[u.twin]]) +
		c.rows[u.cell/9] + c.columns[u.cell%9] + c.boxes[u.cell/27*3+u.cell%9/3]
}

// dig tries each unit once, and drops it if its zone can spare it and the
// solution stays unique.
func (g *generator) dig(p *puzzle) {
	var c givenCounts
	for _, u := range p.units[:p.given] {
		c.count(u, &p.solution, 1)
	}
	for untried := p.given; untried > 0 && p.given > g.target; untried-- {
		next, most := 0, 0
		for range digChoices {
			i := g.rng.IntN(untried)
			if crowding := c.crowding(p.units[i], &p.solution); crowding > most {
				next, most = i, crowding
			}
		}
		u := p.units[next]
		p.swap(next, untried-1)
		if p.surplus[u.zone] <= 0 {
			continue
		}
		p.drop(untried - 1)
		if g.hasOtherSolution(p) {
			p.add(p.given)
		} else {
			c.count(u, &p.solution, -1)
		}
	}
}

func (g *generator) hasOtherSolution(p *puzzle) bool {
	var alternatives [2]board
	for i := range p.alternatives(&alternatives) {
		if g.run(&alternatives[i], 1, nil) > 0 {
			return true
		}
	}
	return false
}
