//! Splits ARNs into the parts that the services check.

pub struct Arn<'a> {
    pub service: &'a str,
    pub region: &'a str,
    pub account: &'a str,
    pub resource: &'a str,
}

impl<'a> Arn<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let parts: Vec<&'a str> = text.splitn(6, ':').collect();
        match parts[..] {
            ["arn", _, service, region, account, resource] => {
                Some(Self { service, region, account, resource })
            }
            _ => None,
        }
    }
}

/// What follows the last slash of an ARN or URL.
pub fn last_segment(text: &str) -> &str {
    text.rsplit_once('/').map_or(text, |(_, last)| last)
}
