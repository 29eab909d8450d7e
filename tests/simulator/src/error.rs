//! The error that a caller of AWS sees, and each service's name for the common ones.

use std::fmt;

use serde_json::Value;

/// A refusal, as it appears on the wire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AwsError {
    pub status: u16,
    pub code: String,
    pub message: String,
}

/// The reply to one operation, under the model's member names. Null members count as absent.
pub type Outcome = Result<Value, AwsError>;

impl AwsError {
    pub fn new(status: u16, code: &str, message: impl Into<String>) -> Self {
        Self { status, code: code.to_owned(), message: message.into() }
    }

    pub(crate) fn invalid(service: &str, message: impl Into<String>) -> Self {
        let code = match service {
            "kafka" => "BadRequestException",
            "ecr" | "ecs" | "eks" | "logs" => "InvalidParameterException",
            "ec2" | "rds" | "sqs" => "InvalidParameterValue",
            "route53" => "InvalidInput",
            "s3" => "InvalidArgument",
            "sns" => "InvalidParameter",
            "iam" | "sts" => "ValidationError",
            _ => "ValidationException",
        };
        Self::new(400, code, message)
    }

    /// S3's answer to a body that breaks its schema. Only the simulator says where.
    pub(crate) fn malformed_xml(detail: &str) -> Self {
        let message = format!(
            "The XML you provided was not well-formed or did not validate against our published schema ({detail})"
        );
        Self::new(400, "MalformedXML", message)
    }

    pub(crate) fn throttled(service: &str) -> Self {
        match service {
            "ec2" => Self::new(503, "RequestLimitExceeded", "Request limit exceeded."),
            "eks" => Self::new(429, "ThrottlingException", "Rate exceeded"),
            "kafka" => Self::new(429, "TooManyRequestsException", "Too Many Requests"),
            "sqs" => Self::new(400, "RequestThrottled", "Request is throttled."),
            "s3" => Self::new(503, "SlowDown", "Please reduce your request rate."),
            "elasticloadbalancing" | "iam" | "rds" | "route53" | "sns" | "sts" => {
                Self::new(400, "Throttling", "Rate exceeded")
            }
            _ => Self::new(400, "ThrottlingException", "Rate exceeded"),
        }
    }

    pub(crate) fn internal(service: &str) -> Self {
        let code = match service {
            "kafka" => "InternalServerErrorException",
            "ec2" | "s3" | "sns" => "InternalError",
            "ecr" | "eks" => "ServerException",
            "dynamodb" | "ssm" => "InternalServerError",
            "kms" => "KMSInternalException",
            "logs" => "ServiceUnavailableException",
            "secretsmanager" => "InternalServiceError",
            "events" => "InternalException",
            _ => "InternalFailure",
        };
        Self::new(500, code, "An internal error occurred.")
    }

    pub(crate) fn denied(message: impl Into<String>) -> Self {
        Self::new(403, "AccessDeniedException", message)
    }

    /// Something that AWS would serve and the simulator cannot. SDKs do not retry a 400.
    pub(crate) fn not_simulated(message: impl Into<String>) -> Self {
        Self::new(400, "NotSimulated", message)
    }
}

impl fmt::Display for AwsError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ({}): {}", self.code, self.status, self.message)
    }
}

impl std::error::Error for AwsError {}
