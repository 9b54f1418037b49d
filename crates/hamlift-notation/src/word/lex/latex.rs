//! The LaTeX that words are copied with.

use super::{Lexer, Parsed, Token, fault};

/// Commands that change how a word looks and nothing else.
const STYLES: &str = "mathtt texttt tt mathrm rm mathit mathbf mathsf text mbox hat widehat left right big bigl bigr \
                      Big Bigl Bigr quad qquad displaystyle allowbreak nonumber notag";
/// Environments whose first argument describes their columns.
const TABLES: [&str; 4] = ["array", "tabular", "alignat", "alignedat"];

impl Lexer<'_> {
    /// The token of the command whose backslash was just read, or `None` if it is only markup.
    pub(super) fn command(&mut self, start: usize) -> Parsed<Option<Token>> {
        match self.take_if(|c| " ,;:![]()\\{}\n".contains(c)) {
            Some('{') => return Ok(Some(Token::Open('}'))),
            Some('}') => return Ok(Some(Token::Close('}'))),
            Some('\n') => return Ok(Some(Token::Newline)),
            Some(_) => return Ok(None),
            None => {}
        }
        let from = self.at;
        self.at += self.text[from..].bytes().take_while(u8::is_ascii_alphabetic).count();
        Ok(match &self.text[from..self.at] {
            name if STYLES.split(' ').any(|style| style == name) => None,
            "cdot" => Some(Token::Comma),
            "prime" => Some(Token::Prime),
            "coloneqq" => Some(Token::Equals),
            "times" => Some(self.times(start)?),
            name @ ("begin" | "end" | "label" | "tag") if self.eat("{") => {
                let has_columns = name == "begin" && TABLES.iter().any(|table| self.eat(table));
                self.skip_argument();
                // The {rl} of an array would pass for moves.
                if has_columns && self.eat("{") {
                    self.skip_argument();
                }
                None
            }
            name => {
                let message = format!("the LaTeX command \\{name:.30} is not part of the notation");
                return fault(&(start..self.at), message, "Remove it, or write the moves it stands for.");
            }
        })
    }

    fn skip_argument(&mut self) {
        self.skip(|c| c != '}' && c != '\n');
        self.eat("}");
    }
}
