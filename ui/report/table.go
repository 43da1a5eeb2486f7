package report

import (
	"strings"

	"github.com/rivo/uniseg"
)

// A cell is text in one colour.
type cell struct {
	text string
	ink  ink
}

// A row is a line of a table: cells, or else a banner across all columns.
type row struct {
	cells  []cell
	banner cell
}

const gutter = "  "

// layOut aligns rows. The first column is set to the right, the last runs as far as it likes, and
// those between are cut to at most limit columns.
func (s Style) layOut(rows []row, limit int) []string {
	var widths []int
	for _, r := range rows {
		for i, c := range r.cells {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], min(limit, uniseg.StringWidth(c.text)))
		}
	}
	lines := make([]string, len(rows))
	for i, r := range rows {
		if r.cells == nil {
			lines[i] = pad("", widths[0]) + gutter + s.paint(r.banner.ink, r.banner.text)
		} else {
			lines[i] = s.joinCells(r.cells, widths)
		}
	}
	return lines
}

func (s Style) joinCells(cells []cell, widths []int) string {
	var line strings.Builder
	for i, c := range cells {
		switch i {
		case 0:
			line.WriteString(pad("", widths[0]-len(c.text)) + s.paint(c.ink, c.text) + gutter)
		case len(cells) - 1:
			line.WriteString(s.paint(c.ink, c.text))
		default:
			text := clip(c.text, widths[i])
			line.WriteString(s.paint(c.ink, text) + pad("", widths[i]-uniseg.StringWidth(text)) + gutter)
		}
	}
	return strings.TrimRight(line.String(), " ")
}
