//! Divides a text into games. A line goes on with the game above it if it can, and else begins a
//! game if it can. A line that does neither is an error in the one that it is more like.

use std::collections::VecDeque;

use super::draft::{Draft, passes_through};
use super::labels::Field;
use super::lines::{Content, Gap, Line, Lines};
use super::quotations::takes_quotation;
use super::roles::Role;
use super::token::{
    Standing, Token, is_damaged_opening, legal_turns, numbered, opening_turns, opens_whole,
};
use super::words;
use crate::game_core::othello::{Game, Position};
use crate::notation::othello::{GameRecord, ReadError};

/// How many lines are looked ahead at, to see where a line belongs.
const LOOKAHEAD: usize = 12;

/// A place in a text of games, which must be the same text at every call.
#[derive(Default)]
pub struct Games {
    lines: Lines,
    ahead: VecDeque<Line>,
    /// The last game took one line, so the next probably does.
    is_list: bool,
    /// Squares in sentences can be a game, as nothing else has been.
    takes_remarks: bool,
    /// The text stands between the records of another format.
    is_between_records: bool,
    /// The last line gave a move as in `Black: f5`.
    names_are_moves: bool,
}

impl Games {
    /// `is_whole_file` is false for the text between the records of another format.
    pub fn new(is_whole_file: bool) -> Games {
        Games {
            takes_remarks: is_whole_file,
            is_between_records: !is_whole_file,
            ..Games::default()
        }
    }

    /// The next game, and the number of its first line from 0.
    pub fn next(&mut self, text: &str) -> Option<(usize, Result<GameRecord, ReadError>)> {
        let mut draft = Draft::default();
        while let Some(mut line) = self.take(text) {
            if self.repeats_opening(&line, &draft) {
                continue;
            }
            if draft.takes_analysis(&mut line, || self.squares_ahead())
                || self.belongs(&mut line, &mut draft)
            {
                draft.add(line);
            } else {
                self.ahead.push_front(line);
                break;
            }
        }
        if self.is_between_records && draft.is_title() && self.ahead.is_empty() {
            return None;
        }
        self.is_list = draft.lines == 1;
        let takes_remarks = std::mem::take(&mut self.takes_remarks);
        let first_line = draft.first_line;
        if draft.lines > 0 {
            return Some((first_line, draft.read()));
        }
        let is_game = |record: &GameRecord| record.game.plies().len() >= 2;
        let game = takes_remarks.then(|| draft.read())?;
        game.as_ref()
            .map_or(true, is_game)
            .then_some((first_line, game))
    }

    fn take(&mut self, text: &str) -> Option<Line> {
        while self.ahead.len() <= LOOKAHEAD
            && let Some(line) = self.lines.next(text)
        {
            self.ahead.push_back(line);
        }
        // Two lines such as `Black: c4` may give names, but three give moves.
        let values = self.ahead.iter().map_while(|line| match &line.content {
            Content::Detail { moves, .. } if !moves.is_empty() => Some(moves),
            _ => None,
        });
        let squares = values
            .clone()
            .filter(|it| it.iter().any(Token::is_firm_square))
            .count();
        let count = values.count();
        self.names_are_moves = (count >= 3 && squares >= 2) || (self.names_are_moves && count > 0);
        let mut line = self.ahead.pop_front()?;
        if self.names_are_moves
            && let Content::Detail { moves, .. } = &mut line.content
        {
            line.content = Content::Words(std::mem::take(moves));
        }
        if let Content::Words(tokens) = &mut line.content
            && let Some(at) = second_game(tokens)
        {
            let second = Line::beside(line.number, Content::Words(tokens.split_off(at)));
            let role = Some(Role::NewGame);
            self.ahead.push_front(Line { role, ..second });
        }
        Some(line)
    }

    /// How many squares the next lines list, up to another game.
    fn squares_ahead(&self) -> usize {
        let is_same_game = |it: &&Line| {
            !matches!(it.content, Content::Board { .. }) && opening_turns(it.tokens(), 4) < 4
        };
        let lines = self.ahead.iter().take_while(is_same_game);
        lines
            .flat_map(firm_tokens)
            .filter(Token::is_firm_square)
            .count()
    }

    /// The line names an opening, and the game above or below it begins with the same moves.
    fn repeats_opening(&self, line: &Line, draft: &Draft) -> bool {
        let is_opening = |line: &Line| line.role == Some(Role::Opening);
        let opening = line.tokens().iter().filter_map(Token::square);
        let begins_so = |game: &mut dyn Iterator<Item = &Token>| {
            let mut game = game.filter_map(Token::square);
            opening.clone().all(|it| game.next() == Some(it)) && game.next().is_some()
        };
        let below = self.ahead.iter().take_while(|it| !is_opening(it));
        is_opening(line)
            && matches!(line.content, Content::Words(_))
            && (begins_so(&mut draft.tokens.iter().filter(|it| it.is_firm())) && !draft.is_opening
                || begins_so(&mut below.flat_map(Line::tokens)))
    }

    /// Whether a line is part of the game in hand. Either may be read anew in the other's light.
    fn belongs(&self, line: &mut Line, draft: &mut Draft) -> bool {
        match &mut line.content {
            Content::Board { .. } if draft.lines == 0 => true,
            Content::Board {
                board,
                moves,
                semicolons,
            } => {
                let is_bare = *semicolons == 0 && !moves.iter().any(Token::is_firm_square);
                let shows = |game: &Game| board.as_ref().is_ok_and(|it| passes_through(game, it));
                is_bare && draft.squares() > 0 && draft.game().is_some_and(|game| shows(&game))
            }
            Content::Detail { field, .. } => {
                draft.lines == 0 || !self.heads_next_game(*field, line.gap, draft)
            }
            Content::Words(tokens) if tokens.iter().any(Token::is_firm_square) => {
                let follows_title = draft.is_title()
                    && opening_turns(tokens, 1) == 1
                    && (tokens.iter().all(|it| it.run <= 1) || !draft.goes_on_with(tokens));
                let is_announced = line.role == Some(Role::NewGame)
                    && opens_whole(tokens)
                    && !draft.is_numbered_on_by(tokens);
                let is_new = draft.lines > 0
                    && (follows_title || is_announced || self.begins_game(tokens, line.gap, draft));
                !is_new || draft.yields_to(tokens)
            }
            Content::Words(tokens) => {
                // A number or a letter after a gap heads the next game.
                if line.gap != Gap::None && draft.lines < draft.squares() && self.next_opens() {
                    tokens.retain(|it| it.square().is_some() || it.list > 0);
                }
                takes_quotation(tokens, line.gap, draft)
            }
        }
    }

    fn heads_next_game(&self, field: Field, gap: Gap, draft: &mut Draft) -> bool {
        let has_game = |line: &&Line| match &line.content {
            Content::Words(tokens) => tokens.iter().any(|it| it.is_firm_square() || it.list >= 2),
            content => matches!(content, Content::Board { .. }),
        };
        let Some(next) = self.ahead.iter().find(has_game) else {
            return false;
        };
        let goes_on = matches!(&next.content, Content::Words(tokens) if draft.goes_on_with(tokens));
        let is_nearer = gap == Gap::Blank && next.gap != Gap::Blank;
        let is_set_off = gap != Gap::Blank && next.gap == Gap::Blank;
        let is_repeated = field.of(&mut draft.details).is_some();
        if goes_on {
            return is_repeated && opens_whole(next.tokens());
        }
        is_repeated || is_nearer || draft.has_heading && !is_set_off
    }

    /// Whether a line of moves begins another game than the one in hand.
    fn begins_game(&self, tokens: &[Token], gap: Gap, draft: &Draft) -> bool {
        let firm: Vec<Token> = tokens.iter().copied().filter(Token::is_firm).collect();
        let turns = firm.iter().filter(|it| it.takes_a_turn()).count();
        if draft.is_closed {
            return true;
        }
        if let (Some(number), Some(first)) = (numbered(&firm), draft.first_number())
            && firm.iter().all(|it| it.run <= 1)
        {
            // `2. c3 d3` goes on with a game, whatever its squares.
            if number > first
                && (turns <= 2 || firm.iter().filter(|it| numbered(&[**it]).is_some()).count() > 1)
            {
                return false;
            }
            if number == 1 && (draft.lines > 1 || first == 1 && opens_whole(&firm)) {
                return true;
            }
        }
        let first_square =
            |tokens: &[Token]| tokens.iter().find(|it| it.is_firm_square())?.square();
        let is_set_off = gap != Gap::None && (turns > 1 || draft.lines < draft.squares());
        let is_echo = draft.board.is_none() && first_square(&firm) == first_square(&draft.tokens);
        let legal = opening_turns(&firm, 3);
        let is_apart = is_set_off || draft.lines == 1 && (turns > 1 || draft.game().is_some());
        let opens = legal == 3
            || (legal == turns && (is_apart || is_echo && turns > 1))
            || self.opens_with_next(&firm);
        if opens && is_echo {
            return true;
        }
        if !(opens || is_apart || is_echo || turns > 2) {
            return false;
        }
        if draft.goes_on_with(tokens) {
            return opens && (self.is_list && draft.lines == 1 || self.next_breaks(tokens, draft));
        }
        let game = draft.game();
        let end = game.as_ref().map(Game::position);
        let is_damaged = turns > 2 && is_damaged_opening(&firm) && (is_apart || is_echo);
        let fits = end.is_some_and(|end| legal_turns(end, tokens, 1) == 1);
        let is_in_list =
            draft.lines == 1 && (self.is_list || self.next_opens() && self.ahead[0].gap <= gap);
        opens
            || (legal >= 2 || is_damaged) && (is_set_off || is_in_list)
            || turns > 1 && end.is_some_and(Position::is_over)
            || turns > 1 && !fits && (is_echo && is_apart || is_damaged || is_in_list)
    }

    /// A short line and those right below it begin a game.
    fn opens_with_next(&self, tokens: &[Token]) -> bool {
        if !(1..=2).contains(&legal_turns(Position::START, tokens, 3)) {
            return false;
        }
        let mut joined = tokens.to_vec();
        let below = self.ahead.iter().take_while(|it| it.gap == Gap::None);
        joined.extend(below.take(5).flat_map(firm_tokens));
        legal_turns(Position::START, &joined, 6) == 6
    }

    /// The next line is a game of its own.
    fn next_opens(&self) -> bool {
        self.ahead.front().is_some_and(|line| match &line.content {
            Content::Words(tokens) => opening_turns(tokens, 3) >= 2,
            content => matches!(content, Content::Board { .. }),
        })
    }

    /// The game could go on with `tokens`, but not with the line right below them.
    fn next_breaks(&self, tokens: &[Token], draft: &Draft) -> bool {
        let next = self.ahead.front().filter(|it| it.gap == Gap::None);
        let mut joined = tokens.to_vec();
        joined.extend(next.into_iter().flat_map(firm_tokens));
        !draft.goes_on_with(&joined)
    }
}

/// Where a second transcript begins on the line of a first.
fn second_game(tokens: &[Token]) -> Option<usize> {
    let is_transcript = |it: &Token| it.run >= 5 && it.square().is_some();
    // Of a line that was cut short, the last games would go missing.
    let first =
        (tokens.iter().position(is_transcript)).filter(|_| tokens.len() < words::MOST_TOKENS)?;
    (first + 1..tokens.len()).find(|&at| {
        let (token, rest) = (&tokens[at], &tokens[at..]);
        !tokens[at - 1].is_glued
            && is_transcript(token)
            && token.standing <= tokens[first].standing.min(Standing::Remark)
            && opening_turns(rest, 5) == 5
            && opens_whole(&tokens[first..at])
            && !opens_whole(&tokens[first..at + 5])
    })
}

/// A text begins with a board, or with three moves that can begin a game.
pub fn opens_game(line: &str) -> bool {
    match Lines::default().next(line).map(|it| it.content) {
        Some(Content::Words(tokens)) => {
            numbered(&tokens) <= Some(1) && opening_turns(&tokens, 3) == 3
        }
        content => matches!(content, Some(Content::Board { .. })),
    }
}

fn firm_tokens(line: &Line) -> impl Iterator<Item = Token> {
    line.tokens().iter().copied().filter(Token::is_firm)
}
