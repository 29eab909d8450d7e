//! Renders templates, with white space stripped and heredocs unindented as Terraform does it.

use super::{
    eval::{Eval, Scope, error},
    modules::Evaluator,
    source::File,
    value::Value,
};
use hcl::edit::{
    Span,
    template::{Directive, Element, Strip},
};
use std::{collections::HashMap, rc::Rc};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Quoted,
    Plain,
    /// A heredoc that starts with `<<-`.
    Indented,
}

/// The text of each literal, by where it starts.
type Literals = HashMap<usize, String>;

enum Token {
    /// At most one line of the literal that starts there.
    Text(usize, String),
    Code(Strip),
}

impl Evaluator<'_> {
    pub fn template(&self, elements: &[&Element], style: Style, scope: &Scope) -> Eval<String> {
        let mut text = String::new();
        self.render(elements, &literals(elements, style, &scope.file), scope, &mut text)?;
        Ok(text)
    }

    /// All of `file` is the template. One that is a single interpolation keeps that value's type.
    pub fn whole_template(&self, file: Rc<File>, text: &str, scope: Scope) -> Eval {
        let template = hcl::edit::parser::parse_template(text).or_else(|cause| {
            error(format!("line {} of a template is not valid", cause.location().line()))
        })?;
        let scope = Scope { file, ..scope };
        match Vec::from_iter(&template)[..] {
            [Element::Interpolation(only)] => self.eval(&only.expr, &scope),
            ref elements => self.template(elements, Style::Plain, &scope).map(Value::from),
        }
    }

    fn render(
        &self,
        elements: &[&Element],
        literals: &Literals,
        scope: &Scope,
        text: &mut String,
    ) -> Eval<()> {
        for element in elements {
            match element {
                Element::Literal(_) => {
                    text.extend(literals.get(&start(element)).map(String::as_str))
                }
                Element::Interpolation(interpolation) => {
                    *text += &self.key(&self.eval(&interpolation.expr, scope)?)?
                }
                Element::Directive(directive) => match &**directive {
                    Directive::If(choice) => {
                        let holds = self.truth(&self.eval(&choice.if_expr.cond_expr, scope)?)?;
                        let chosen = if holds {
                            Some(&choice.if_expr.template)
                        } else {
                            choice.else_expr.as_ref().map(|other| &other.template)
                        };
                        self.render(
                            &Vec::from_iter(chosen.into_iter().flatten()),
                            literals,
                            scope,
                            text,
                        )?;
                    }
                    Directive::For(repeat) => {
                        let head = &repeat.for_expr;
                        let names = [
                            head.key_var.as_ref().map(|name| name.as_str()),
                            Some(head.value_var.as_str()),
                        ];
                        for scope in self.rounds(&head.collection_expr, names, scope)? {
                            self.budget.spend(1, || scope.file.place(*element))?;
                            self.render(&Vec::from_iter(&head.template), literals, &scope, text)?;
                        }
                    }
                },
            }
            self.budget.admit_size(text.len(), || scope.file.place(*element))?;
        }
        Ok(())
    }
}

fn start(element: &Element) -> usize {
    element.span().unwrap_or_default().start
}

/// From the source, since the parser neither unescapes nor unindents what is inside a directive.
fn literals(elements: &[&Element], style: Style, file: &File) -> Literals {
    let mut tokens = Vec::new();
    elements.iter().for_each(|element| tokenise(element, style, file, &mut tokens));
    for position in 1..tokens.len() {
        match &mut tokens[position - 1..=position] {
            [Token::Text(_, text), Token::Code(strip)] if strip.strip_start() => {
                *text = text.trim_end().into()
            }
            [Token::Code(strip), Token::Text(_, text)] if strip.strip_end() => {
                *text = text.trim_start().into()
            }
            _ => {}
        }
    }
    if style == Style::Indented {
        unindent(&mut tokens);
    }
    let mut literals = Literals::new();
    for token in tokens {
        if let Token::Text(start, text) = token {
            *literals.entry(start).or_default() += &text;
        }
    }
    literals
}

fn tokenise(element: &Element, style: Style, file: &File, tokens: &mut Vec<Token>) {
    let parts = match element {
        Element::Literal(_) => {
            let written = file.source(element);
            if style == Style::Quoted {
                let parsed = written
                    .contains(['\\', '{'])
                    .then(|| hcl::edit::parser::parse_expr(&format!("\"{written}\"")).ok())
                    .flatten();
                let text = parsed.as_ref().and_then(|parsed| parsed.as_str()).unwrap_or(written);
                return tokens.push(Token::Text(start(element), text.into()));
            }
            let text = written.replace("$${", "${").replace("%%{", "%{");
            return tokens.extend(
                text.split_inclusive('\n').map(|line| Token::Text(start(element), line.into())),
            );
        }
        Element::Interpolation(interpolation) => vec![(interpolation.strip, None)],
        Element::Directive(directive) => match &**directive {
            Directive::If(choice) => {
                let other =
                    choice.else_expr.iter().map(|other| (other.strip, Some(&other.template)));
                [(choice.if_expr.strip, Some(&choice.if_expr.template))]
                    .into_iter()
                    .chain(other)
                    .chain([(choice.endif_expr.strip, None)])
                    .collect()
            }
            Directive::For(repeat) => vec![
                (repeat.for_expr.strip, Some(&repeat.for_expr.template)),
                (repeat.endfor_expr.strip, None),
            ],
        },
    };
    for (strip, body) in parts {
        tokens.push(Token::Code(strip));
        body.into_iter().flatten().for_each(|element| tokenise(element, style, file, tokens));
    }
}

/// Blank lines do not count, and nor does a line whose line break before it was stripped.
fn unindent(tokens: &mut [Token]) {
    let (mut least, mut starts, mut is_start) = (usize::MAX, Vec::new(), true);
    for token in tokens {
        let was_start = std::mem::replace(
            &mut is_start,
            matches!(token, Token::Text(_, text) if text.ends_with('\n')),
        );
        match token {
            Token::Code(_) if was_start => least = 0,
            Token::Text(_, text) if was_start && !(is_start && text.trim().is_empty()) => {
                least = least.min(text.chars().take_while(|letter| letter.is_whitespace()).count());
                starts.push(text);
            }
            _ => {}
        }
    }
    starts.into_iter().for_each(|text| *text = text.chars().skip(least).collect());
}
