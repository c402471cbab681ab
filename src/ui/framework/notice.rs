//! A line for the status that knows how loud it is.

use ratatui::text::Span;

use super::theme::Theme;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A reminder that is always there.
    Quiet(String),
    /// An answer to something that the person asked for.
    Plain(String),
    Good(String),
    /// Why something did not work.
    Bad(String),
}

impl Notice {
    pub fn span(self, theme: Theme) -> Span<'static> {
        match self {
            Notice::Quiet(text) => Span::styled(text, theme.dim),
            Notice::Plain(text) => Span::styled(text, theme.info),
            Notice::Good(text) => Span::styled(text, theme.good),
            Notice::Bad(text) => Span::styled(text, theme.bad),
        }
    }
}
