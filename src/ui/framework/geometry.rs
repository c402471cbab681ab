//! Parts of a rectangle.

use ratatui::layout::{Constraint, Margin, Rect};

/// One row of an area; empty if the area has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect {
        y: area.y.saturating_add(index),
        height: u16::from(index < area.height),
        ..area
    }
}

/// The area without its first rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect {
        y: area.y + rows,
        height: area.height - rows,
        ..area
    }
}

/// The area without some columns at each side.
pub fn inset(area: Rect, columns: u16) -> Rect {
    area.inner(Margin::new(columns, 0))
}

/// The middle of an area, no larger than the given size.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}
