//! The words of Othello's review, position editor and archives.

use super::{Count, Language, Say, messages};
use crate::engine::othello::{Grade, MoveReview};
use crate::game_core::othello::{Color, IllegalMove, Square};
use crate::notation::othello::{
    Details, GameRecord, MOST_GAMES, Note, Outcome, ReadError, Unsupported,
};
use crate::session::othello as session;
use crate::store::archive::{Filter, Problem};
use crate::store::import::ImportError;

messages! {
    pub enum StudyText {
        Study => "Othello study", "オセロの研究";
        AboutStudy => "Paste a game or open a file to review it, or set up a position.", "棋譜を貼り付けたり、ファイルを開いたり、局面を作ったりして調べます。";
        Field => "Paste a game, or type its moves or a path", "棋譜を貼り付けるか、棋譜やパスを入力";
        SetUp => "Set up a position by hand", "局面を作る";
        WholeFolder => "Open all the files below as one archive", "下のファイルをまとめて開く";
        Formats => "Transcripts, board strings, GGF, PGN, SGF and WTHOR all open here.", "棋譜の文字列、盤面の文字列、GGF、PGN、SGF、WTHOR を開けます。";
        CannotOpen { name: String, cause: String } => "Cannot open {name}: {cause}.", "{name} を開けません: {cause}。";
        CannotPaste { cause: String } => "Cannot read what was pasted: {cause}.", "貼り付けた内容を読めません: {cause}。";
        Assumed { color: Color } => "No side to move was given, so {color} is assumed.", "手番の指定がないので、{color}番としました。";
        Mirrored => "The moves came from a mirrored start, so their columns were reflected.", "初期配置が左右逆の棋譜だったので、左右を入れ替えました。";
        LeftOutToken { token: String, number: usize } => "{token}, where move {number} would be, is taken for a remark and is not played.", "{number}手目の位置にある {token} はコメントとみなし、打っていません。";
        BadVariation { token: String } => "A variation cannot be played from {token} on, so the rest of it is kept as a comment.", "変化の {token} から先は打てないので、コメントとして残しました。";

        ReviewTitle => "Othello · review", "オセロ · 振り返り";
        Analysing { done: usize, all: usize } => "Analysing {done}/{all}", "解析中 {done}/{all}";
        AfterMove { number: usize } => "After move {number}", "{number}手目まで";
        Players => "Discs and accuracy", "石数と精度";
        Accuracy { percent: u8, mistakes: Count } => "{percent}%, {mistakes}", "{percent}% 悪手{mistakes}";
        Graph => "Who is ahead", "形勢";
        Ahead { color: Color, discs: String } => "{color} is ahead by {discs}", "{color}が{discs}石優勢";
        Even => "The game is even", "互角";
        Dealt { square: Square } => "{square} was dealt with the opening.", "{square} は抽選で決まった手です。";
        Best { color: Color, square: Square } => "{color}'s {square} was best.", "{color}の {square} は最善手です。";
        Slip { color: Color, square: Square, loss: String } => "{color}'s {square} lost {loss} discs.", "{color}の {square} は{loss}石の損です。";
        Mistake { color: Color, square: Square, loss: String } => "{color}'s {square} was a mistake: it lost {loss} discs.", "{color}の {square} は悪手で、{loss}石の損です。";
        Blunder { color: Color, square: Square, loss: String } => "{color}'s {square} was a blunder: it lost {loss} discs.", "{color}の {square} は大悪手で、{loss}石の損です。";
        Decisive { color: Color, square: Square, loss: String } => "{color}'s {square} changed the result: it lost {loss} discs.", "{color}の {square} は{loss}石の損で、勝敗が変わりました。";
        BestLine { line: String } => "Best line: {line}", "最善の進行: {line}";
        ExactLine { line: String } => "Best line, exact: {line}", "最善の進行（読み切り）: {line}";
        HowToReview => "Step through the game with the arrows, or play on the board to try a move.", "矢印キーで手を進めます。盤に打つと、その手を試せます。";
        Trying => "trying other moves", "変化を検討中";
        HowToTry => "Numbers show each move's value. Esc returns to the game.", "数字は各手の評価値です。Esc で本譜に戻ります。";
        NoMistakes => "No mistakes were found.", "悪手は見つかりませんでした。";
        NotJudged => "This move has not been judged yet.", "この手はまだ解析していません。";
        WinsAsFiled { color: Color } => "{color} wins", "{color}の勝ち";

        EditorTitle => "Othello · set up a position", "オセロ · 局面を作る";
        Position => "Position", "局面";
        HowToEdit => "Each click or Enter turns a square black, then white, then empty.", "クリックか Enter のたびに、マスが黒、白、空きの順に変わります。";
        SwapTurn => "Change the side to move", "手番を入れ替える";
        Clear => "Empty the board", "盤を空にする";
        Reset => "The usual start", "初期配置にする";
        Analyse => "Study this position", "この局面を調べる";
        PlayFrom => "Play from this position", "この局面から対局する";
        NobodyCanMove => "Neither side can move here.", "この局面では、どちらも打てません。";

        ArchiveTitle => "Othello · archive", "オセロ · 棋譜集";
        Filter => "Filter", "絞り込み";
        Player => "Player", "対局者";
        Tournament => "Tournament", "大会";
        Playing => "Playing as", "手番";
        EitherColor => "Either", "どちらでも";
        Opponent => "Against", "相手";
        FromYear => "From the year", "この年から";
        ToYear => "Up to the year", "この年まで";
        PlayerAs { name: String, color: Color } => "{name} as {color}", "{name}（{color}番）";
        Against { name: String } => "against {name}", "対 {name}";
        DateColumn => "Date", "日付";
        ValueColumn => "Value", "評価値";
        GamesColumn => "Games", "局数";
        ScoreColumn => "Score", "勝率";
        Played => "What was played next", "次の一手";
        Games { count: usize } => "Games: {count}", "対局: {count}局";
        NothingPlayed => "No game goes on from here.", "この先の棋譜はありません。";
        HowToBrowse => "Enter opens a game. Play on the board to see what came next.", "Enter で対局を開きます。盤に打つと、その先の着手がわかります。";
        HowToExplore => "The board shows each move's share of the games. Esc leads to the list.", "盤上の数字は、その手が打たれた割合です。Esc で一覧へ移ります。";
        LeftOut { count: usize } => "Left out as unreadable: {count}. Press l for the list.", "読めなかったものが{count}件あります。l で一覧を見られます。";
        Problems => "Left out", "読めなかったもの";
        BadGame { file: String, number: usize, cause: String } => "{file}, game {number}: {cause}", "{file} の{number}局目: {cause}";
        Pasted => "The paste", "貼り付けた内容";

        Rules => "A review gives each move's loss: how many discs of the final margin it gave away, compared with the best move. ? marks a loss of 4 discs, or one that changes the result, and ?? a loss of 10. The last 20 moves are solved exactly.\n\n\
            The graph rises when Black is ahead and falls when White is. Click it to go there.\n\n\
            After a mistake, a cross marks the move that was best, and t plays out its line. Play any move on the board to try it; Esc returns to the game.\n\n\
            To review another game, paste it.",
            "振り返りでは、最善手と比べて最終的に何石損をしたかを、1手ごとに示します。? は4石以上の損か勝敗が変わる手、?? は10石以上の損です。最後の20手は読み切っています。\n\n\
            グラフは、黒が優勢なら上に、白が優勢なら下に伸びます。クリックするとその局面へ移ります。\n\n\
            悪手のあとは、最善だったマスに印がつきます。t でその進行を並べられます。盤に打つと、別の手も試せます。Esc で本譜に戻ります。\n\n\
            ほかの棋譜を貼り付けると、その対局を振り返れます。";
        EditorRules => "Click a square, or press Enter on it, to turn it black, then white, then empty. Any arrangement will do in which a side can move.\n\n\
            Paste a board string or a game to start from its position.",
            "マスをクリックするか Enter を押すたびに、黒、白、空きの順に変わります。どちらかが打てる局面なら、どんな配置でもかまいません。\n\n\
            盤面の文字列や棋譜を貼り付けると、その局面から始められます。";
        ArchiveRules => "The list holds the games that pass the filter and reached the position on the board, in any orientation or order of moves.\n\n\
            Play on the board, or click a move, to go deeper. A move's score is the share of the points that its player won, with a draw as half.",
            "絞り込みの条件に合い、盤上の局面が現れた対局を一覧します。盤の向きや手順がちがっても、同じ局面なら数えます。\n\n\
            盤に打つか着手をクリックすると、先へ進みます。勝率はその手を打った側のもので、引き分けは半分に数えます。";
    }
}

messages! {
    pub enum ImportText {
        TooLarge => "it is larger than 256 MiB", "256 MiB を超えています";
        NoGame => "no Othello game was found", "オセロの棋譜が見つかりません";
        BadMove { number: usize, token: String, why: IllegalMove } => "move {number} ({token}) is illegal: {why}", "{number}手目（{token}）は打てません。{why}";
        NotAMove { number: usize, token: String } => "move {number} ({token}) is not a square from a1 to h8, nor a pass", "{number}手目（{token}）が、a1〜h8 のマスでもパスでもありません";
        OutOfTurn { number: usize, token: String } => "move {number} ({token}) is given to the wrong side", "{number}手目（{token}）の手番がちがいます";
        BadBoard => "a board is 64 cells of X, O or -, then X or O to move", "盤面は X、O、- を64個並べ、最後に手番の X か O を付けます";
        AmbiguousBoard => "the digit 0 in a board could be either colour: use X or O", "盤面の 0 は黒か白か決められません。X か O を使ってください";
        BadDiagram => "a numbered diagram is eight rows of eight squares", "番号入りの棋譜図は、8マスずつ8行で書きます";
        TooManyGames { most: usize } => "it holds more than {most} games", "対局が{most}局を超えています";
        RemoteGame => "a game between two terminals with a take-back or a handicap opens from Saved games", "待ったやハンデのあった通信対局は、保存した対局の一覧から開いてください";
        CutShort => "the record is cut short", "棋譜が途中で切れています";
        BoardSize { size: u32 } => "the board is {size}x{size}, and only 8x8 is supported", "{size}x{size} の盤には対応していません";
        AntiGame => "anti games are not supported", "石の少ないほうが勝つルールには対応していません";
        OtherGame => "this is a record of some other game", "オセロ以外の棋譜です";
        Solitaire => "WTHOR solitaire files are not supported", "WTHOR の問題集ファイルには対応していません";
        EditedBoard => "discs set up in the middle of a game are not supported", "対局の途中で盤面を変更した棋譜には対応していません";
        TooDeep => "variations nest too deeply", "変化の入れ子が深すぎます";
        Taken => "the square is taken", "すでに石があります";
        NothingFlips => "nothing would flip", "返せる石がありません";
        PassNotForced => "a side that can move may not pass", "打てる場所があるのでパスできません";
        GameOver => "the game is over", "対局は終わっています";
    }
}

impl Say for IllegalMove {
    fn say(&self, language: Language) -> String {
        match self {
            IllegalMove::Taken => ImportText::Taken,
            IllegalMove::NothingFlips => ImportText::NothingFlips,
            IllegalMove::PassNotForced => ImportText::PassNotForced,
            IllegalMove::GameOver => ImportText::GameOver,
        }
        .say(language)
    }
}

impl Say for ReadError {
    fn say(&self, language: Language) -> String {
        match self.clone() {
            ReadError::NoGame => ImportText::NoGame,
            ReadError::BadMove { number, token, why } => ImportText::BadMove { number, token, why },
            ReadError::NotAMove { number, token } => ImportText::NotAMove { number, token },
            ReadError::OutOfTurn { number, token } => ImportText::OutOfTurn { number, token },
            ReadError::BadBoard => ImportText::BadBoard,
            ReadError::AmbiguousBoard => ImportText::AmbiguousBoard,
            ReadError::BadDiagram => ImportText::BadDiagram,
            ReadError::TooManyGames => ImportText::TooManyGames { most: MOST_GAMES },
            ReadError::CutShort => ImportText::CutShort,
            ReadError::Unsupported(what) => match what {
                Unsupported::BoardSize(size) => ImportText::BoardSize { size },
                Unsupported::AntiGame => ImportText::AntiGame,
                Unsupported::OtherGame => ImportText::OtherGame,
                Unsupported::Solitaire => ImportText::Solitaire,
                Unsupported::EditedBoard => ImportText::EditedBoard,
                Unsupported::RemoteGame => ImportText::RemoteGame,
                Unsupported::TooDeep => ImportText::TooDeep,
            },
        }
        .say(language)
    }
}

impl Say for ImportError {
    fn say(&self, language: Language) -> String {
        match self {
            ImportError::TooLarge => ImportText::TooLarge.say(language),
            ImportError::Io(error) => error.kind().say(language),
            ImportError::Content(error) => error.say(language),
        }
    }
}

impl Say for Problem {
    fn say(&self, language: Language) -> String {
        let file = (self.file.clone()).unwrap_or_else(|| StudyText::Pasted.say(language));
        let cause = self.cause.say(language);
        match self.game {
            Some(number) => StudyText::BadGame {
                file,
                number,
                cause,
            },
            None => StudyText::CannotOpen { name: file, cause },
        }
        .say(language)
    }
}

impl Say for Outcome {
    fn say(&self, language: Language) -> String {
        match *self {
            Outcome::Score(score) => session::Outcome::Scored(score).say(language),
            Outcome::Winner(color) => StudyText::WinsAsFiled { color }.say(language),
        }
    }
}

/// The first thing that had to be guessed in reading a game, if any.
pub fn guess_made(record: &GameRecord) -> Option<StudyText> {
    Some(note(record.notes.first()?, record.game.start().turn()))
}

/// A note about a game in which `color` moved first.
pub fn note(note: &Note, color: Color) -> StudyText {
    match note.clone() {
        Note::AssumedTurn => StudyText::Assumed { color },
        Note::Mirrored => StudyText::Mirrored,
        Note::LeftOut { number, token } => StudyText::LeftOutToken { token, number },
        Note::BadVariation { token } => StudyText::BadVariation { token },
    }
}

/// The players, the event and the date, as far as they are known.
pub fn details(details: Details) -> String {
    let facts = [details.black, details.white, details.event, details.date];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Each thing that a filter asks for.
pub fn filter(filter: &Filter, language: Language) -> Vec<String> {
    let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    let player = given(&filter.player).map(|name| match filter.color {
        Some(color) => StudyText::PlayerAs { name, color }.say(language),
        None => name,
    });
    let opponent = given(&filter.opponent).map(|name| StudyText::Against { name }.say(language));
    let year = |year: Option<u16>| year.map_or(String::new(), |year| year.to_string());
    let years = (filter.from_year.or(filter.to_year))
        .map(|_| format!("{}-{}", year(filter.from_year), year(filter.to_year)));
    let parts = [player, opponent, given(&filter.tournament), years];
    parts.into_iter().flatten().collect()
}

/// An amount of discs: whole when it is exact, and else to a tenth.
pub fn discs(amount: f32, exact: bool) -> String {
    format!("{amount:.*}", usize::from(!exact))
}

/// What a move amounted to.
pub fn verdict(review: &MoveReview, color: Color) -> StudyText {
    let (square, loss) = (review.played, discs(review.loss, review.exact));
    match review.grade() {
        _ if review.loss < 0.05 => StudyText::Best { color, square },
        _ if review.changes_result() => StudyText::Decisive {
            color,
            square,
            loss,
        },
        Grade::Sound => StudyText::Slip {
            color,
            square,
            loss,
        },
        Grade::Mistake => StudyText::Mistake {
            color,
            square,
            loss,
        },
        Grade::Blunder => StudyText::Blunder {
            color,
            square,
            loss,
        },
    }
}

/// The best move, and the play that would follow it.
pub fn best_line(review: &MoveReview) -> StudyText {
    let squares: Vec<String> = review.line.iter().map(Square::to_string).collect();
    let line = squares.join(" ");
    match review.exact {
        true => StudyText::ExactLine { line },
        false => StudyText::BestLine { line },
    }
}
