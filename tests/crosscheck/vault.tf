resource "aws_kms_key" "main" {
  description             = local.note
  enable_key_rotation     = var.edited
  deletion_window_in_days = 7
  tags                    = local.tags
}

resource "aws_kms_alias" "main" {
  name          = "alias/crosscheck"
  target_key_id = aws_kms_key.main.key_id
}

resource "aws_secretsmanager_secret" "login" {
  name        = "crosscheck/login"
  description = local.note
  kms_key_id  = aws_kms_key.main.arn
  tags        = local.tags
}

resource "aws_secretsmanager_secret_version" "login" {
  secret_id     = aws_secretsmanager_secret.login.id
  secret_string = "sample-${local.note}"
}

resource "aws_secretsmanager_secret_policy" "login" {
  secret_arn = aws_secretsmanager_secret.login.arn
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Principal = { AWS = local.role }, Action = "secretsmanager:GetSecretValue", Resource = "*" }]
  })
}

resource "aws_ssm_parameter" "url" {
  name           = "/crosscheck/url"
  type           = "String"
  insecure_value = "https://${local.note}.example"
  tags           = local.tags
}

# The value stays: the provider sends a new one without the key, which AWS documents to mean the default key.
resource "aws_ssm_parameter" "token" {
  name   = "/crosscheck/token"
  type   = "SecureString"
  value  = "sample-token"
  key_id = aws_kms_key.main.arn
}
