terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}

# The endpoint and the dummy credentials come from the environment.
provider "aws" {
  region                  = "eu-west-1"
  skip_metadata_api_check = true
  max_retries             = 2

  ignore_tags { key_prefixes = ["ferrule.dev/"] }
}

variable "edited" {
  description = "Selects the second version of every resource."
  type        = bool
}

locals {
  account = "123456789012"
  role    = "arn:aws:iam::${local.account}:role/crosscheck"
  note    = var.edited ? "second" : "first"
  tags    = var.edited ? { team = "b", cost = "c" } : { team = "a", stage = "test" }
}
