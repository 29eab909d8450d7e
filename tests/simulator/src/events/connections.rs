//! Connections. They are stored with their credentials, which only the inventory reveals.

use serde_json::{Value, json};

use super::{Events, already_exists, busy, invalid, not_found, refuse_if, with_prefix};
use crate::arn::last_segment;
use crate::error::{AwsError, Outcome};
use crate::json::{copy, is_true, merge, pick, text};
use crate::lifecycle::{Lifecycle, Record};
use crate::random;
use crate::request::{Request, timestamp};

const BUSY: &[&str] = &["CREATING", "UPDATING", "AUTHORIZING", "DEAUTHORIZING", "DELETING"];
const RECEIPT: &[&str] =
    &["ConnectionArn", "ConnectionState", "CreationTime", "LastModifiedTime", "LastAuthorizedTime"];
const HTTP_PARAMETER_BLOCKS: [&str; 2] =
    ["/InvocationHttpParameters", "/OAuthParameters/OAuthHttpParameters"];

/// One way to authorise. The paths are JSON pointers into its block.
struct Scheme {
    authorization_type: &'static str,
    block: &'static str,
    secret: &'static str,
    also_required: &'static [&'static str],
}

const SCHEMES: &[Scheme] = &[
    Scheme {
        authorization_type: "BASIC",
        block: "BasicAuthParameters",
        secret: "/Password",
        also_required: &["/Username"],
    },
    Scheme {
        authorization_type: "API_KEY",
        block: "ApiKeyAuthParameters",
        secret: "/ApiKeyValue",
        also_required: &["/ApiKeyName"],
    },
    Scheme {
        authorization_type: "OAUTH_CLIENT_CREDENTIALS",
        block: "OAuthParameters",
        secret: "/ClientParameters/ClientSecret",
        also_required: &["/ClientParameters/ClientID", "/AuthorizationEndpoint", "/HttpMethod"],
    },
];

impl Events {
    pub(super) fn create_connection(&mut self, request: &Request) -> Outcome {
        let name = request.text("Name");
        let mut fields = request.input.clone();
        check_one_scheme(request)?;
        check_and_complete(request, &mut fields)?;
        if self.connections.contains_key(name) {
            return Err(already_exists(format!(
                "Failed to create the connection(s). A connection with name '{name}' already exists."
            )));
        }
        let secret = format!("events!connection/{name}/{}-{}", random::uuid(), random::hex(6));
        let now = timestamp();
        let assigned = json!({
            "ConnectionArn": request.arn(&format!("connection/{name}/{}", random::uuid())),
            "SecretArn": format!("arn:aws:secretsmanager:{}:{}:secret:{secret}", request.region, request.options.account),
            "CreationTime": now,
            "LastModifiedTime": now,
            "LastAuthorizedTime": now,
        });
        merge(&mut fields, &assigned);
        let life = authorize(request, &fields, "CREATING");
        let connection = Record { fields, life };
        let mut reply = receipt(&connection);
        reply["LastAuthorizedTime"] = Value::Null;
        self.connections.insert(name.to_owned(), connection);
        Ok(reply)
    }

    pub(super) fn describe_connection(&mut self, request: &Request) -> Outcome {
        let mut view = self.connection(request, "describe")?.view("ConnectionState");
        hide_secrets(&mut view["AuthParameters"]);
        Ok(view)
    }

    pub(super) fn update_connection(&mut self, request: &Request) -> Outcome {
        let connection = self.idle_connection(request, "update")?;
        let mut fields = connection.fields.clone();
        if request.has("AuthParameters") {
            refuse_if(
                !request.has("AuthorizationType"),
                "At least one of the following is required: [AuthorizationType, Description, \
                 InvocationConnectivityParameters, KmsKeyIdentifier]",
            )?;
            check_one_scheme(request)?;
            update_auth_parameters(request, &mut fields["AuthParameters"]);
        }
        copy(
            &mut fields,
            request.input,
            &["Description", "AuthorizationType", "InvocationConnectivityParameters"],
        );
        // No way to drop a customer key is known, so an empty one is ignored.
        if !request.text("KmsKeyIdentifier").is_empty() {
            copy(&mut fields, request.input, &["KmsKeyIdentifier"]);
        }
        check_and_complete(request, &mut fields)?;

        fields["LastModifiedTime"] = Value::from(timestamp());
        if request.has("AuthParameters") || request.has("InvocationConnectivityParameters") {
            fields["LastAuthorizedTime"] = Value::from(timestamp());
            connection.life = authorize(request, &fields, "UPDATING");
        }
        connection.fields = fields;
        Ok(receipt(connection))
    }

    pub(super) fn deauthorize_connection(&mut self, request: &Request) -> Outcome {
        let connection = self.idle_connection(request, "deauthorize")?;
        connection.life = Lifecycle::passing(request, "DEAUTHORIZING", "DEAUTHORIZED");
        connection.fields["LastModifiedTime"] = Value::from(timestamp());
        Ok(receipt(connection))
    }

    /// Succeeds even while API destinations use the connection.
    pub(super) fn delete_connection(&mut self, request: &Request) -> Outcome {
        let connection = self.connection(request, "delete")?;
        connection.life.vanish(request, "DELETING");
        Ok(receipt(connection))
    }

    pub(super) fn list_connections(&self, request: &Request) -> Outcome {
        let matching = with_prefix(request, &self.connections)
            .filter(|(_, connection)| request.admits("ConnectionState", connection.life.state()));
        request.page("Connections", matching, |connection| {
            let view = connection.view("ConnectionState");
            let mut row = pick(&view, RECEIPT);
            copy(&mut row, &view, &["Name", "StateReason", "AuthorizationType"]);
            row
        })
    }

    fn connection(&mut self, request: &Request, verb: &str) -> Result<&mut Record, AwsError> {
        let name = request.text("Name");
        self.connections.get_mut(name).ok_or_else(|| {
            not_found(format!(
                "Failed to {verb} the connection(s). Connection '{name}' does not exist."
            ))
        })
    }

    fn idle_connection(&mut self, request: &Request, verb: &str) -> Result<&mut Record, AwsError> {
        let connection = self.connection(request, verb)?;
        if connection.life.is_in(BUSY) {
            return Err(busy("Connection", request.text("Name"), &connection.life));
        }
        Ok(connection)
    }
}

fn receipt(connection: &Record) -> Value {
    pick(&connection.view("ConnectionState"), RECEIPT)
}

fn check_one_scheme(request: &Request) -> Result<(), AwsError> {
    let wanted = request.text("AuthorizationType");
    let auth = &request.input["AuthParameters"];
    let exact = SCHEMES
        .iter()
        .all(|scheme| auth.get(scheme.block).is_some() == (scheme.authorization_type == wanted));
    refuse_if(
        !exact,
        &format!(
            "Parameter AuthParameters is not valid. Reason: it must hold the parameters of {wanted} and of no other type."
        ),
    )
}

/// Credentials that are left out are kept, while a block of HTTP parameters is replaced whole.
fn update_auth_parameters(request: &Request, auth: &mut Value) {
    let sent = &request.input["AuthParameters"];
    for scheme in SCHEMES.iter().filter(|scheme| sent[scheme.block].is_null()) {
        auth[scheme.block] = Value::Null;
    }
    for path in HTTP_PARAMETER_BLOCKS {
        let kept =
            sent.pointer(path).is_none() && request.options.quirks.omitted_http_parameters_kept;
        if !kept && let Some(block) = auth.pointer_mut(path) {
            *block = Value::Null;
        }
    }
    merge(auth, sent);
}

/// Refuses a connection that could not work, and fills in what the server adds.
fn check_and_complete(request: &Request, fields: &mut Value) -> Result<(), AwsError> {
    let wanted = text(&fields["AuthorizationType"]);
    for scheme in SCHEMES.iter().filter(|scheme| scheme.authorization_type == wanted) {
        let block = &fields["AuthParameters"][scheme.block];
        for path in scheme.also_required.iter().copied().chain([scheme.secret]) {
            if block.pointer(path).is_none() {
                return Err(missing_field(last_segment(path)));
            }
        }
    }
    refuse_if(
        oauth_endpoint(fields).is_some_and(|url| !url.starts_with("https://")),
        "Parameter AuthorizationEndpoint is not valid. Reason: the endpoint must use HTTPS.",
    )?;
    for parameter in http_parameters(&mut fields["AuthParameters"]) {
        if parameter["IsValueSecret"].is_null() {
            parameter["IsValueSecret"] = request.options.quirks.omitted_flag_means_secret.into();
        }
        if is_true(&parameter["IsValueSecret"]) && parameter["Value"].is_null() {
            return Err(missing_field("Value"));
        }
    }
    for path in ["/InvocationConnectivityParameters", "/AuthParameters/ConnectivityParameters"] {
        let Some(connectivity) = fields.pointer_mut(path).filter(|found| found.is_object()) else {
            continue;
        };
        let resource = &mut connectivity["ResourceParameters"];
        if text(&resource["ResourceConfigurationArn"]).is_empty() {
            // The model allows an empty ARN, which makes the connection public again.
            *connectivity = Value::Null;
        } else if resource["ResourceAssociationArn"].is_null() {
            resource["ResourceAssociationArn"] = Value::from(format!(
                "arn:aws:vpc-lattice:{}:{}:servicenetworkresourceassociation/snra-{}",
                request.region,
                request.options.account,
                random::hex(17)
            ));
        }
    }
    Ok(())
}

fn missing_field(name: &str) -> AwsError {
    invalid(format!("Missing required field(s): '{name}'"))
}

fn oauth_endpoint(fields: &Value) -> Option<&str> {
    fields["AuthParameters"]["OAuthParameters"]["AuthorizationEndpoint"].as_str()
}

/// The header, query and body parameters of both blocks.
fn http_parameters(auth: &mut Value) -> Vec<&mut Value> {
    let mut parameters = Vec::new();
    for (name, member) in auth.as_object_mut().into_iter().flatten() {
        let block = match name.as_str() {
            "InvocationHttpParameters" => Some(member),
            _ => member.get_mut("OAuthHttpParameters"),
        };
        for (_, list) in block.and_then(Value::as_object_mut).into_iter().flatten() {
            parameters.extend(list.as_array_mut().into_iter().flatten());
        }
    }
    parameters
}

fn hide_secrets(auth: &mut Value) {
    for scheme in SCHEMES {
        if let Some(secret) = auth[scheme.block].pointer_mut(scheme.secret) {
            *secret = Value::Null;
        }
    }
    for parameter in http_parameters(auth) {
        if is_true(&parameter["IsValueSecret"]) {
            parameter["Value"] = Value::Null;
        }
    }
}

/// No endpoint is ever contacted: a host under `.invalid` stands for one that refuses the token.
fn authorize(request: &Request, fields: &Value, private_busy_state: &str) -> Lifecycle {
    let private = fields["InvocationConnectivityParameters"].is_object();
    let host = oauth_endpoint(fields)
        .and_then(|url| url.trim_start_matches("https://").split(['/', ':', '?']).next());
    match host {
        Some(host) if host.ends_with(".invalid") => {
            let reason = "Failed to get an OAuth token from the authorization endpoint.";
            Lifecycle::failing(request, "AUTHORIZING", "DEAUTHORIZED", reason)
        }
        _ if private => Lifecycle::passing(request, private_busy_state, "ACTIVE"),
        Some(_) => Lifecycle::passing(request, "AUTHORIZING", "AUTHORIZED"),
        None => Lifecycle::steady("AUTHORIZED", None),
    }
}
