//! One game, while its lines are gathered.

use super::labels::Field;
use super::lines::{Content, Gap, Line};
use super::moves::{self, MOST_TOKENS};
use super::roles::Role;
use super::token::{Kind, Mark, Standing, Token, firmed, numbered, opening_turns};
use super::words::is_one_of;
use crate::game_core::othello::{Game, Position};
use crate::notation::othello::board_string::Board;
use crate::notation::othello::record::detail;
use crate::notation::othello::{Details, GameRecord, Note, ReadError};

/// Fewer moves than this that stand apart from a game may be a suggestion, and not its end.
pub const FEW_MOVES: usize = 6;

/// The lines of one game.
#[derive(Default)]
pub struct Draft {
    pub board: Option<Result<Board, ReadError>>,
    /// A second semicolon after the board says that no moves follow.
    pub is_closed: bool,
    pub tokens: Vec<Token>,
    /// How many lines have a board or firm moves, and the number of the first.
    pub lines: usize,
    pub first_line: usize,
    /// How its first moves stood in prose, if they did.
    pub quoted: Option<Standing>,
    pub details: Details,
    pub has_heading: bool,
    /// Its first moves are labelled as an opening.
    pub is_opening: bool,
    /// Names that may be moves instead.
    named_moves: Vec<Token>,
    /// The last line was analysis, and so are those right below it.
    is_in_analysis: bool,
    /// The first move that stood apart from those before it, and how many those are.
    join: Option<(Token, usize)>,
    /// It stood under a heading such as `Analysis`.
    is_join_doubtful: bool,
}

impl Draft {
    pub fn add(&mut self, line: Line) {
        let tokens = match line.content {
            Content::Detail {
                field,
                value,
                moves,
            } => {
                let is_count = matches!(field, Field::Player(_)) && is_disc_count(&value);
                let known = field.of(&mut self.details);
                *known = known.take().or(detail(&value).filter(|_| !is_count));
                self.has_heading |= self.lines == 0;
                self.named_moves
                    .extend(moves.into_iter().take(MOST_TOKENS - self.named_moves.len()));
                return;
            }
            // A board below moves is a picture of that game.
            Content::Board { .. } if self.lines > 0 => return,
            Content::Board {
                board,
                moves,
                semicolons,
            } => {
                self.board = Some(board);
                self.is_closed = semicolons >= 2;
                self.tokens = moves;
                self.lines = 1;
                self.first_line = line.number;
                return;
            }
            Content::Words(tokens) => tokens,
        };
        if self.lines > 0 && self.join.is_none() {
            self.note_join(&tokens, line.role);
        }
        if tokens.iter().any(Token::is_firm_square) {
            if self.lines == 0 {
                self.first_line = line.number;
                self.is_opening = line.role == Some(Role::Opening);
                // Titles may mention any number of squares, and must leave room for the game.
                self.tokens
                    .drain(..self.tokens.len().saturating_sub(MOST_TOKENS / 8));
            }
            self.lines += 1;
        } else if self.tokens.len() >= MOST_TOKENS / 2 && self.lines > 0 {
            return;
        }
        if self.tokens.len() < MOST_TOKENS {
            self.tokens.extend(tokens);
        }
    }

    /// Whether a line suggests a few moves for this game. They then become remarks.
    pub fn takes_analysis(&mut self, line: &mut Line, squares_ahead: impl Fn() -> usize) -> bool {
        let is_suggested = match line.role {
            Some(Role::Analysis) => true,
            Some(Role::ValuedMove) if self.is_run_together() => true,
            _ => self.is_in_analysis && line.gap == Gap::None,
        };
        self.is_in_analysis = false;
        if let Content::Words(tokens) = &mut line.content
            && is_suggested
            && self.lines > 0
            && !self.is_title()
            && !self.is_numbered_on_by(tokens)
            && tokens.iter().filter_map(Token::square).count() + squares_ahead() < FEW_MOVES
            && (opening_turns(tokens, 4) < 4 || self.goes_on_with(&firmed(tokens)))
        {
            (tokens.iter_mut()).for_each(|it| it.standing = it.standing.max(Standing::Remark));
            self.is_in_analysis = true;
        }
        self.is_in_analysis
    }

    fn is_run_together(&self) -> bool {
        let mut squares = self.tokens.iter().filter(|it| it.is_firm_square());
        squares.next().is_some_and(|it| it.run >= 3) && squares.all(|it| it.run >= 3)
    }

    /// Remembers where the game goes on after other text, or in another layout.
    fn note_join(&mut self, tokens: &[Token], role: Option<Role>) {
        let Some(&first) = tokens.iter().find(|it| it.is_firm_square()) else {
            return;
        };
        let is_apart = match role {
            Some(Role::Analysis) => true,
            Some(Role::ValuedMove) => self.squares() == 0 || self.is_run_together(),
            Some(_) => self.squares() > 0,
            None => first.run == 1 && tokens.len() > 1 && self.is_run_together(),
        };
        if is_apart && !self.is_numbered_on_by(tokens) {
            self.join = Some((first, self.squares()));
            self.is_join_doubtful = role == Some(Role::Analysis);
        }
    }

    /// The same for a list in a sentence.
    pub fn note_quoted_join(&mut self, list: &[Token]) {
        let first = list.iter().find(|it| it.square().is_some());
        self.join = self.join.or(first.map(|&it| (it, self.squares())));
    }

    /// A line begins with the number that comes after the game's last.
    pub fn is_numbered_on_by(&self, tokens: &[Token]) -> bool {
        let is_label = |it: &&Token| it.is_firm() && matches!(it.kind, Kind::Number(_, Mark::Stop));
        let last = self
            .tokens
            .iter()
            .rfind(is_label)
            .and_then(|it| numbered(&[*it]));
        (numbered(tokens).zip(last))
            .is_some_and(|(next, last)| matches!(next.checked_sub(last), Some(1 | 2)))
    }

    pub fn squares(&self) -> usize {
        self.tokens.iter().filter(|it| it.is_firm_square()).count()
    }

    pub fn first_number(&self) -> Option<u8> {
        let first = self.tokens.iter().position(Token::is_firm_square)?;
        self.tokens[..first]
            .iter()
            .rev()
            .take(3)
            .filter_map(|it| numbered(&[*it]))
            .min()
    }

    /// The game so far, if it is sound.
    pub fn game(&self) -> Option<Game> {
        self.read_moves(&self.tokens).ok().map(|record| record.game)
    }

    pub fn goes_on_with(&self, tokens: &[Token]) -> bool {
        self.tokens.len() < MOST_TOKENS / 2
            && self.read_moves(&[&self.tokens, tokens].concat()).is_ok()
    }

    /// It is a sentence with a few moves in it, which may be a name or an opening's.
    pub fn is_title(&self) -> bool {
        self.quoted.is_some_and(|it| it != Standing::Labelled)
            && self.lines == 1
            && self.squares() < 4
    }

    /// Gives way to a whole game, if what is in hand was only its title or its picture.
    pub fn yields_to(&mut self, tokens: &[Token]) -> bool {
        let is_picture = |board: &Board| {
            moves::read(None, tokens).is_ok_and(|record| passes_through(&record.game, board))
        };
        if self.is_title() {
            self.tokens
                .iter_mut()
                .for_each(|it| it.standing = Standing::Remark);
        } else if !self.is_closed
            && self.squares() == 0
            && matches!(&self.board, Some(Ok(board)) if is_picture(board))
        {
            self.board = None;
        } else {
            return false;
        }
        self.quoted = None;
        self.join = None;
        self.lines = 0;
        true
    }

    fn read_moves(&self, tokens: &[Token]) -> Result<GameRecord, ReadError> {
        let Some(board) = self.board.clone().transpose()? else {
            return moves::read(None, tokens);
        };
        let position = board.position;
        let read = moves::read(Some(position), tokens);
        if !board.assumed_turn {
            return read;
        }
        let other_side = position.with_turn(!position.turn());
        let mut record =
            read.or_else(|error| moves::read(Some(other_side), tokens).or(Err(error)))?;
        record.notes.insert(0, Note::AssumedTurn);
        Ok(record)
    }

    pub fn read(mut self) -> Result<GameRecord, ReadError> {
        if self.squares() == 0
            && self.named_moves.first().is_some_and(Token::is_firm_square)
            && let Ok(record) = self.read_moves(&self.named_moves)
        {
            self.details.black = None;
            self.details.white = None;
            return Ok(GameRecord {
                details: self.details,
                ..record
            });
        }
        let mut record = self.read_moves(&self.tokens)?;
        if let Some((token, before)) = self.join
            && (self.is_join_doubtful || self.squares() < before + FEW_MOVES)
        {
            let (number, token) = (before + 1, token.text.to_string());
            record.notes.push(Note::Joined { number, token });
        }
        Ok(GameRecord {
            details: self.details,
            ..record
        })
    }
}

/// As in `Black: 32 discs`.
fn is_disc_count(value: &str) -> bool {
    let unit = value.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_unit = unit.is_empty() || is_one_of("disc discs stones 石 枚", unit.trim());
    (1..=2).contains(&(value.len() - unit.len())) && is_unit
}

pub fn passes_through(game: &Game, board: &Board) -> bool {
    let is_shown = |it: Position| it.with_turn(board.position.turn()) == board.position;
    game.plies().iter().any(|ply| is_shown(ply.after))
}
