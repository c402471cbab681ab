//! The surface that screens draw on. It clips everything, and notes what can be clicked.

use std::ops::Deref;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, StatefulWidget, Widget};

use super::Look;
use super::art::Art;
use super::event::{Pane, Target};
use super::room::Room;
use crate::ui::framework::geometry::{below, centered, inset, row};
use crate::ui::framework::notice::Notice;
use crate::ui::framework::text_layout::{columns, padded, wrap};

/// Rows of the window that are not the body: the heading, two of status and the footer.
const FRAME_ROWS: u16 = 4;

/// A [`Look`] with a buffer. A screen draws only in a window that has its least [`Room`].
pub struct DrawContext<'a, 'b> {
    buffer: &'b mut Buffer,
    look: Look<'a>,
    status_left: u16,
    /// Until it is drawn.
    notice: Option<Notice>,
}

impl<'a> Deref for DrawContext<'a, '_> {
    type Target = Look<'a>;

    fn deref(&self) -> &Look<'a> {
        &self.look
    }
}

impl<'a, 'b> DrawContext<'a, 'b> {
    pub(super) fn new(look: Look<'a>, buffer: &'b mut Buffer) -> Self {
        DrawContext {
            buffer,
            look,
            status_left: 0,
            notice: None,
        }
    }

    pub fn with_notice(self, notice: Option<Notice>) -> Self {
        DrawContext { notice, ..self }
    }

    /// A notice is waiting to be shown in the status.
    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    /// Shows the notice, if the screen wrote no status.
    pub fn finish(mut self) {
        if self.has_notice() {
            self.detail(Span::default());
        }
    }

    pub fn room(&self) -> Room {
        Room::of(self.window().as_size())
    }

    /// What a widget is made with.
    pub fn look(&self) -> Look<'a> {
        self.look
    }

    pub fn window(&self) -> Rect {
        self.buffer.area
    }

    /// The room between the heading and the status lines: 58x10 in the least window, and 78x18 in a small one.
    pub fn body(&self) -> Rect {
        let window = inset(self.window(), 1);
        Rect {
            y: 1,
            height: window.height.saturating_sub(FRAME_ROWS),
            ..window
        }
    }

    /// The body and the status together, for a screen that writes no status.
    pub fn page(&self) -> Rect {
        let body = self.body();
        Rect {
            height: body.height + 2,
            ..body
        }
    }

    /// The top row: what this screen is, and a note in the right corner.
    pub fn heading(&mut self, title: &str, corner: &str) {
        let bar = row(self.window(), 0);
        self.fill(bar, self.theme.bar);
        self.line(
            inset(bar, 1),
            Line::styled(corner, self.theme.dim).right_aligned(),
        );
        let width = bar.width.saturating_sub(columns(corner) + 3);
        self.line(
            Rect {
                width,
                ..inset(bar, 1)
            },
            Span::styled(title, self.theme.strong),
        );
    }

    /// Starts the status under the content, which in a wide window is far from the left edge.
    pub fn align_status_with(&mut self, content: Rect) {
        self.status_left = content.x;
    }

    /// The two rows above the footer.
    pub fn status_area(&self) -> Rect {
        let body = self.body();
        let x = self
            .status_left
            .min(body.right().saturating_sub(78))
            .max(body.x);
        Rect::new(x, body.bottom(), body.right() - x, 2)
    }

    /// Writes the status. `news` may run on into an empty second row, and a long `detail` takes both.
    /// A notice takes the place of `detail`.
    pub fn status(&mut self, news: Span, detail: Span) {
        let detail = self.notice.take().map_or(detail, |it| it.span(self.theme));
        let area = self.status_area();
        if detail.content.is_empty() {
            self.paragraph(area, &news.content, news.style);
        } else if columns(&detail.content) > area.width {
            self.paragraph(area, &detail.content, detail.style);
        } else {
            self.line(row(area, 0), news);
            self.line(row(area, 1), detail);
        }
    }

    /// The second row of the status alone, for a screen that draws the first itself.
    pub fn detail(&mut self, detail: Span) {
        let area = self.status_area();
        let notice = self.notice.take().map(|it| it.span(self.theme));
        let is_long = notice
            .as_ref()
            .is_some_and(|it| columns(&it.content) > area.width);
        let (area, text) = (below(area, u16::from(!is_long)), notice.unwrap_or(detail));
        self.fill(area, Style::new());
        self.paragraph(area, &text.content, text.style);
    }

    /// Draws any ratatui widget.
    pub fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.window());
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Draws art over a whole area, as a picture or in cells. What lies beneath shows where it is clear.
    pub fn art(&mut self, area: Rect, art: Art) {
        match self.look().gallery.has_pictures() {
            true => self.look().gallery.hang(art, area, self.buffer),
            false => (self
                .look()
                .gallery
                .mosaic(self.look(), &art, area.as_size()))
            .render(area, self.buffer),
        }
    }

    pub fn stateful_widget<W: StatefulWidget>(
        &mut self,
        area: Rect,
        widget: W,
        state: &mut W::State,
    ) {
        let area = area.intersection(self.window());
        if !area.is_empty() {
            widget.render(area, self.buffer, state);
        }
    }

    /// One line of text in the first row of `area`, cut off if it is too long.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let (area, line) = (row(area, 0).intersection(self.window()), line.into());
        // As a widget, a `Line` takes the sound marks of half-width kana to have no width.
        let width: u16 = line
            .iter()
            .fold(0, |sum, span| columns(&span.content).saturating_add(sum));
        if area.is_empty() || width == 0 {
            return;
        }
        let spare = area.width.saturating_sub(width);
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            _ => 0,
        };
        self.buffer.set_style(area, line.style);
        self.buffer
            .set_line(area.x + indent, area.y, &line, area.width - indent);
    }

    pub fn lines<'t>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        for (area, line) in area.rows().zip(lines) {
            self.line(area, line);
        }
    }

    /// Wraps text into `area`, and returns the part of it that is left below. A cut gets an ellipsis.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let mut lines = wrap(text, area.width);
        let last = usize::from(area.height).saturating_sub(1);
        if lines.len() > last + 1 {
            lines[last] = padded(&format!("{}…", lines[last]), area.width);
        }
        let used = area.height.min(lines.len().try_into().unwrap_or(u16::MAX));
        self.lines(
            area,
            lines.into_iter().map(|it| Span::styled(it, style).into()),
        );
        below(area, used)
    }

    /// Wraps text into `area`, with each line in the middle.
    pub fn centered_paragraph(&mut self, area: Rect, text: &str, style: Style) {
        let lines = wrap(text, area.width).into_iter();
        self.lines(area, lines.map(|line| Line::styled(line, style).centered()));
    }

    /// Sets one cell.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Blanks an area in a style.
    pub fn fill(&mut self, area: Rect, style: Style) {
        // A wide character that begins just outside would hide the first column.
        for y in area.top()..area.bottom() {
            let before = area
                .x
                .checked_sub(1)
                .and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = before.filter(|cell| columns(cell.symbol()) > 1) {
                cell.set_char(' ');
            }
        }
        self.widget(area, Clear);
        self.buffer.set_style(area, self.theme.base.patch(style));
    }

    /// Draws a box with a title, and returns the room inside it. The focused one has a heavy border.
    pub fn panel(&mut self, area: Rect, title: &str, focused: bool) -> Rect {
        let (kind, border, heading) = if focused {
            (
                BorderType::Thick,
                self.theme.accent,
                self.theme.accent.bold(),
            )
        } else {
            (BorderType::Rounded, self.theme.border, self.theme.dim)
        };
        let title = if title.is_empty() {
            String::new()
        } else {
            format!(" {title} ")
        };
        let block = Block::bordered()
            .border_type(kind)
            .border_style(border)
            .title(Span::styled(title, heading));
        let inner = block.inner(area);
        self.fill(area, Style::new());
        self.widget(area, block);
        inner
    }

    /// A panel that can be clicked and scrolled.
    pub fn pane(&mut self, area: Rect, pane: Pane, title: &str, focused: bool) -> Rect {
        self.clickable(area, Target::Pane(pane));
        self.panel(area, title, focused)
    }

    /// Draws an empty box over the middle of the body, and returns the room inside it.
    pub fn overlay(&mut self, title: &str, width: u16, height: u16) -> Rect {
        self.cover();
        let fits_body = height <= self.body().height || self.room() > Room::Tiny;
        let area = centered(
            if fits_body { self.body() } else { self.page() },
            width,
            height,
        );
        inset(self.pane(area, Pane::Dialog, title, true), 1)
    }

    /// Draws a button at the left of `area`, and returns the part of the row that is left.
    pub fn button(&mut self, area: Rect, label: &str, chosen: bool, target: Target) -> Rect {
        let style = if chosen {
            self.theme.chosen_button
        } else {
            self.theme.button
        };
        let text = if self.theme.has_color {
            format!(" {label} ")
        } else {
            format!("[{label}]")
        };
        let place = Rect {
            width: columns(&text).min(area.width),
            ..row(area, 0)
        };
        self.line(place, Span::styled(text, style));
        self.clickable(place, target);
        let used = (place.width + 1).min(area.width);
        Rect {
            x: area.x + used,
            width: area.width - used,
            ..area
        }
    }

    pub fn clickable(&mut self, area: Rect, target: Target) {
        self.targets.add(area, target);
    }

    /// Makes everything drawn so far deaf to the mouse, before drawing something on top of it.
    pub fn cover(&mut self) {
        self.targets.clear();
    }
}
