//! The words of Othello's library, openings, position editor and archives.

use super::{Language, Say, messages};
use crate::engine::othello::Phase;
use crate::game_core::othello::{Color, IllegalMove, Square};
use crate::notation::othello::{
    Details, GameRecord, MOST_GAMES, Note, Outcome, ReadError, Unsupported,
};
use crate::session::othello as session;
use crate::store::archive::Problem;
use crate::store::import::ImportError;

messages! {
    pub enum StudyText {
        Study => "Othello study", "オセロの研究";
        AnalysisBoard => "Analysis board", "検討盤";
        AboutBoard => "Any position, with its values and what the archive and you have played.", "どの局面でも、評価値と、棋譜集や自分の対局で打たれた手がわかります。";
        AboutLibrary => "The games that you have kept, with their reviews, variations and comments.", "保存した棋譜を、解析結果や変化、コメントごと読み返せます。";
        AboutOpenings => "A hundred openings by name, to study or to play from.", "100の定石を名前から探し、調べたり、そこから対局したりできます。";
        AboutRepertoire => "The lines that you mean to play, and a drill on them.", "自分が打つと決めた手順を、繰り返し練習できます。";
        Files => "Files and archives", "ファイルと棋譜集";
        AboutFiles => "Open a game, or thousands. On the board, / then lists those that got there.", "棋譜や棋譜集を開きます。棋譜集は、検討盤から / で一覧できます。";
        HowToPaste => "Paste one game or several, or drag a file in.", "棋譜の貼り付け（複数も可）や、ファイルのドラッグでも開けます。";
        Field => "Type a name, a path or moves", "ファイル名・パス・棋譜を入力";
        WholeFolder => "Open this folder as one archive", "このフォルダーをまとめて開く";
        Formats => "Transcripts, board strings, GGF, PGN, SGF and WTHOR all open here.", "棋譜の文字列、盤面の文字列、GGF、PGN、SGF、WTHOR を開けます。";
        CannotOpen { name: String, cause: String } => "Cannot open {name}: {cause}.", "{name} を開けません: {cause}。";
        CannotPaste { cause: String } => "Cannot read what was pasted: {cause}.", "貼り付けた内容を読めません: {cause}。";
        Assumed { color: Color } => "No side to move was given, so {color} is assumed.", "手番の指定がないので、{color}番としました。";
        Mirrored => "The moves came from a mirrored start, so their columns were reflected.", "初期配置が左右逆の棋譜だったので、左右を入れ替えました。";
        LeftOutToken { token: String, number: usize } => "{token}, where move {number} would be, is taken for a remark and is not played.", "{number}手目の位置にある {token} はコメントとみなし、打っていません。";

        BadVariation { token: String } => "A variation cannot be played from {token} on, so the rest of it is kept as a comment.", "変化の {token} から先は打てないので、コメントとして残しました。";

        ThisGame => "This game", "この対局";
        Date => "Date", "日付";
        IWas => "I was", "自分の手番";
        NeitherSide => "Neither", "どちらでもない";
        WinsAsFiled { color: Color } => "{color} wins", "{color}の勝ち";

        EditorTitle => "Othello · set up a position", "オセロ · 局面を作る";
        Position => "Position", "局面";
        HowToEdit => "Click or drag to paint squares. Tab chooses what with.", "クリックやドラッグで石を置きます。Tab で置く石を選べます。";
        Brush => "A click puts (Tab)", "置く石（Tab）";
        InTurn => "In turn", "順に";
        Black => "Black", "黒";
        White => "White", "白";
        NoDisc => "Empty", "空き";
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
        Playing => "The player had", "対局者の手番";
        EitherColor => "Either", "どちらでも";
        Opponent => "Against", "相手";
        Years => "Years (2020-2025)", "年（2020-2025）";
        Games { count: usize } => "Games: {count}", "対局: {count}局";
        NoneFound => "No game that passes the filter goes on from here.", "絞り込みの条件に合う対局で、この先に続くものはありません。";
        HowToBrowse => "Are some of these yours? Press i, and all are kept and reviewed.", "自分の対局があれば、i でまとめて保存し、解析できます。";
        WhoAreYou => "Which of these are you?", "あなたはどの対局者ですか？";
        TooManyToKeep { most: usize } => "First narrow the list to {most} games or fewer, with /.", "先に / で、{most}局以下に絞り込んでください。";
        NoArchive => "No archive is open. Choose one in Study, under Files and archives.", "棋譜集を開いていません。「研究」の「ファイルと棋譜集」で選べます。";
        LeftOut { count: usize } => "Left out as unreadable: {count}. Press l to see them, and to mend a wrong move.", "読めなかったものが{count}件あります。l で確認し、書きまちがいを直せます。";
        Problems => "Left out", "読めなかったもの";
        BadGame { file: String, number: usize, cause: String } => "{file}, game {number}: {cause}", "{file} の{number}局目: {cause}";
        Pasted => "The paste", "貼り付けた内容";

        Library => "My library", "ライブラリ";
        LibraryTitle => "Othello · library", "オセロ · ライブラリ";
        Search => "Name, date, opening or comment", "名前・日付・定石・コメントで検索";
        Reviewing { count: usize } => "Reviewing your games: {count} to go.", "あなたの対局を解析しています（残り{count}局）。";
        HowToExport => "Tab and x save every game in one file: name it .pgn or .sgf.", "Tab のあと x で、全局を1つのファイル（.pgn か .sgf）に保存します。";
        EmptyLibrary => "Games that you keep are listed here. On the board, press k, or just add a comment.", "保存した棋譜がここに並びます。検討盤で k を押すか、コメントを書くと保存されます。";
        DeleteStudy => "Delete this game, with its variations and comments?", "この棋譜を、変化やコメントごと削除しますか？";
        Opening => "Opening", "序盤", "はじめ";
        Midgame => "Midgame", "中盤", "まんなか";
        Endgame => "Endgame", "終盤", "おわり";
        Lately { phase: Phase, percent: u8 } => "{phase}: {percent}% lately", "{phase}: 最近は{percent}%", "{phase}: {percent}%";

        NamedOpenings => "The named openings", "定石の一覧";
        OpeningsTitle => "Othello · openings", "オセロ · 定石";
        FindOpening => "Find an opening by name", "定石名で検索";
        HowToOpen => "Enter studies this opening, and p plays a game from it.", "Enter でこの定石を調べ、p でここから対局します。";
        Repertoire => "My repertoire", "レパートリー";
        RepertoireTitle => "Othello · repertoire", "オセロ · レパートリー";
        Lines { count: usize } => "Lines: {count}", "手順: {count}";
        AddLine => "Add this line to my repertoire", "この手順をレパートリーに加える";
        WhenIAm { color: Color } => "For when I am {color}", "自分が{color}番のとき";
        LineAdded { color: Color } => "The line is in your {color} repertoire.", "{color}番のレパートリーに加えました。";
        NoLine { color: Color } => "A line begins at the usual start, and has a move by {color}.", "加えられるのは、初期配置から始まり、{color}の手を含む手順です。";
        DeleteLine => "Take this line out of your repertoire?", "この手順をレパートリーから外しますか？";
        HowToDrill => "Enter drills this line. A star is a time in a row that you knew it.", "Enter でこの手順から練習します。星は、続けて正解した回数です。";
        DrillTitle => "Othello · opening drill", "オセロ · 定石の練習";
        PlayYourLine { color: Color } => "You are {color}. Play the move from your repertoire.", "あなたは{color}番です。レパートリーの手を打ってください。";
        LineDone => "Right, to the end of the line!", "最後まで正解です！";
        LineMissed { played: Square, expected: String } => "Not {played}: your repertoire has {expected}. This line will be back soon.", "{played} ではなく、レパートリーの手は {expected} です。この手順は、もう一度出題します。";
        NextLine => "Next line", "次の手順";
        RepertoireRules => "Your repertoire is the openings that you mean to play. Press r on the analysis board or in the named openings to add the line that is shown.\n\n\
            The drill plays the other side, stops at a wrong move, and brings missed lines back sooner. A turned board or another order of moves counts as the same.",
            "レパートリーは、自分が打つと決めた序盤の手順です。検討盤か定石の一覧で r を押すと、盤上の手順を加えられます。\n\n\
            練習では相手の手が自動で進み、間違えるとそこで止まります。間違えた手順は早めに再出題します。盤の向きや手順がちがっても、同じ局面として扱います。";

        FileRules => "Paste a game, type its moves, or choose a file. One game opens in the review, and several as an archive.",
            "棋譜を貼り付けるか、入力するか、ファイルを選びます。1局なら振り返りの画面で、複数なら棋譜集として開きます。";
        EditorRules => "Click a square, or press Enter on it, to turn it black, then white, then empty. Tab chooses one of the three instead, and dragging paints. Any arrangement will do in which a side can move.\n\n\
            Paste a board string or a game to start from its position.",
            "マスをクリックするか Enter を押すたびに、黒、白、空きの順に変わります。Tab で置く石を決めたり、ドラッグで続けて置いたりもできます。どちらかが打てる局面なら、どんな配置でもかまいません。\n\n\
            盤面の文字列や棋譜を貼り付けると、その局面から始められます。";
        ArchiveRules => "The list holds the games that pass the filter. Opened from the board with /, it holds those that reached its position, in any orientation or order of moves.\n\n\
            w makes this list the archive that the board shows. Where a file holds positions, p sets them as puzzles.",
            "絞り込みの条件に合う対局を一覧します。検討盤で / を押すと、その局面が現れた対局だけになります。盤の向きや手順がちがっても、同じ局面なら数えます。\n\n\
            w を押すと、この一覧が検討盤の棋譜集になります。局面集のファイルは、p で問題として解けます。";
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
        StrayMarks => "the board has two different marks for one colour: remove the one that is no disc", "同じ色を表す記号が盤面に2種類あります（石でないほうを消してください）";
        BadDiagram => "a numbered diagram is eight rows of eight squares, with each number once and none left out", "番号入りの棋譜図は8マスずつ8行で、番号は重複も抜けもないように書きます";
        NotText => "it is not text, nor WTHOR", "テキストでも WTHOR でもありません";
        BadJson => "this is not valid JSON", "JSON の書き方に誤りがあります";
        UnknownJson => "it is not JSON of a known shape", "対応していない形の JSON です";
        MixedFormats => "a file has one format: save this game in a file of its own", "形式のちがう棋譜が混ざっています。別のファイルに分けてください";
        MovesInText => "moves in a sentence are not played: give them a line of their own", "文の中の着手は読みません。着手だけの行にしてください";
        MovesApart => "text parts these moves from their game: remove them, or put # before the text", "前の着手との間に文があります。この着手を消すか、文の先頭に # を付けてください";
        LongLine => "the line is longer than 64 KiB", "1行が 64 KiB を超えています";
        OnLine { line: usize, cause: String } => "line {line}: {cause}", "{line}行目: {cause}";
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
            ReadError::StrayMarks => ImportText::StrayMarks,
            ReadError::BadDiagram => ImportText::BadDiagram,
            ReadError::TooManyGames => ImportText::TooManyGames { most: MOST_GAMES },
            ReadError::CutShort => ImportText::CutShort,
            ReadError::NotText => ImportText::NotText,
            ReadError::BadJson => ImportText::BadJson,
            ReadError::UnknownJson => ImportText::UnknownJson,
            ReadError::MixedFormats => ImportText::MixedFormats,
            ReadError::MovesInText => ImportText::MovesInText,
            ReadError::MovesApart => ImportText::MovesApart,
            ReadError::LongLine => ImportText::LongLine,
            ReadError::BrokenOff(sheet) => return sheet.cause.say(language),
            ReadError::OnLine { line, cause } => ImportText::OnLine {
                line,
                cause: cause.say(language),
            },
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
            Outcome::OnTime(winner) => session::Outcome::OutOfTime(!winner).say(language),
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
pub fn details(details: &Details) -> String {
    Vec::from_iter(details.texts().into_iter().filter_map(Option::as_deref)).join(" · ")
}

impl Say for Phase {
    fn say(&self, language: Language) -> String {
        match self {
            Phase::Opening => StudyText::Opening,
            Phase::Midgame => StudyText::Midgame,
            Phase::Endgame => StudyText::Endgame,
        }
        .say(language)
    }
}
