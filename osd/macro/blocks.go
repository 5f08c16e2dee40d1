package macro

import (
	"path"
)

func (p *parser) block() *block { return &p.blocks[len(p.blocks)-1] }

func (p *parser) beginBlock() {
	p.current = p.current[max(0, len(p.current)-1):]
	p.blocks = append(p.blocks, block{rounds: 1})
}

// takeFileName accepts a word without an extension only if that file exists, or a mistyped command would pass for a
// name.
func (p *parser) takeFileName(typed string) {
	name := p.fileName(typed, textExtension)
	if p.err != nil || p.off {
		return
	}
	_, exists, err := p.places.locate(name, reading)
	p.err = err
	if err == nil && !exists && path.Ext(typed) == "" {
		p.fail("%.40q is an unknown command, and no file either; a new file's name needs its .txt", typed)
	}
	p.block().files = append(p.block().files, name)
	p.current = p.block().files
}

func files(p *parser) action {
	p.listingFiles = true
	p.inFiles = true
	if !p.off {
		p.beginBlock()
	}
	return nil
}

func endFiles(p *parser) action {
	rounds := p.numberOrRemark("NREPEAT", -1, countLimit)
	if !p.inFiles {
		p.fail("no FILES comes before it")
	}
	p.inFiles = false
	if !p.off {
		p.block().rounds = max(1, rounds)
		p.beginBlock()
	}
	return nil
}

func part(p *parser) action {
	if p.off {
		p.inFiles = p.inFilesBeforeOff
	}
	p.inFilesBeforeOff = p.inFiles
	p.off = !p.yes()
	return nil
}

func debug(p *parser) action {
	p.debug = p.debug || !p.off
	return nil
}
