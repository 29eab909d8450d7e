resource "aws_iam_policy" "read" {
  name        = "read"
  path        = "/teams/"
  description = "reads reports"
  tags        = local.tags
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = ["s3:GetObject"], Resource = "arn:aws:s3:::${local.note}/*" }]
  })
}

resource "aws_iam_role" "worker" {
  name                 = "worker"
  description          = local.note
  max_session_duration = var.edited ? 7200 : 3600
  permissions_boundary = var.edited ? null : aws_iam_policy.read.arn
  tags                 = local.tags
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Sid = local.note, Effect = "Allow", Action = "sts:AssumeRole", Principal = { AWS = ["210987654321"] } }]
  })
}

resource "aws_iam_role_policy_attachment" "read" {
  role       = aws_iam_role.worker.name
  policy_arn = aws_iam_policy.read.arn
}

resource "aws_iam_role_policy" "logs" {
  name = "logs"
  role = aws_iam_role.worker.name
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Sid = local.note, Effect = "Allow", Action = "logs:*", Resource = "*" }]
  })
}

resource "aws_iam_instance_profile" "worker" {
  name = "worker"
  role = aws_iam_role.worker.name
  tags = local.tags
}

resource "aws_iam_openid_connect_provider" "issuer" {
  url             = "https://issuer.example.com/id/shop"
  client_id_list  = ["sts.amazonaws.com", local.note]
  thumbprint_list = [var.edited ? "1c58a3a8518e8759bf075b76b750d4f2df264fcd" : "9e99a48a9960b14926bb7f3b02e22da2b0ab7280"]
  tags            = local.tags
}
