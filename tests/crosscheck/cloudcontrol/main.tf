# A stack of its own, since `ferrule convert` does not take these resources. The provider polls requests and makes its own patches.
terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}

provider "aws" {
  region                  = "eu-west-1"
  skip_metadata_api_check = true
  max_retries             = 2
}

variable "edited" {
  type = bool
}

variable "schemas" {
  description = "The folder of the pinned schemas, which the provider would otherwise ask CloudFormation for."
  type        = string
}

locals {
  note = var.edited ? "second" : "first"
  # A name, an assigned id and a compound identifier.
  models = {
    "AWS::Kinesis::Stream"     = { Name = "crosscheck", ShardCount = var.edited ? 2 : 1, Tags = [{ Key = "note", Value = local.note }] }
    "AWS::ApiGatewayV2::Api"   = { Name = "crosscheck", ProtocolType = "HTTP", Description = local.note }
    "AWS::ApiGatewayV2::Route" = { ApiId = "a1b2c3d4e5", RouteKey = "GET /${local.note}" }
  }
}

resource "aws_cloudcontrolapi_resource" "each" {
  for_each      = local.models
  type_name     = each.key
  desired_state = jsonencode(each.value)
  schema        = file("${var.schemas}/${replace(lower(each.key), "::", "_")}.json")

  lifecycle {
    postcondition {
      condition     = alltrue([for name, value in each.value : jsonencode(jsondecode(self.properties)[name]) == jsonencode(value)])
      error_message = "The read does not show what was sent."
    }
  }
}
