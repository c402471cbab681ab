//! A line for the status that knows how loud it is.

use ratatui::text::Span;

use crate::ui::framework::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tone {
    Quiet,
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    tone: Tone,
}

impl Notice {
    /// A reminder that is always there.
    pub fn quiet(text: String) -> Notice {
        Notice {
            text,
            tone: Tone::Quiet,
        }
    }

    /// An answer to something that the person asked for.
    pub fn plain(text: String) -> Notice {
        Notice {
            text,
            tone: Tone::Plain,
        }
    }

    pub fn good(text: String) -> Notice {
        Notice {
            text,
            tone: Tone::Good,
        }
    }

    /// Why something did not work.
    pub fn bad(text: String) -> Notice {
        Notice {
            text,
            tone: Tone::Bad,
        }
    }

    pub fn span(self, theme: Theme) -> Span<'static> {
        let style = match self.tone {
            Tone::Quiet => theme.dim,
            Tone::Plain => theme.info,
            Tone::Good => theme.good,
            Tone::Bad => theme.bad,
        };
        Span::styled(self.text, style)
    }
}
