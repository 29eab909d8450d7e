resource "aws_iam_role" "eks" {
  name = "eks"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = [for name in ["eks", "ec2", "eks-fargate-pods", "pods.eks"] : "${name}.amazonaws.com"] }
    }]
  })
}

resource "aws_eks_cluster" "main" {
  name                      = "main"
  version                   = var.edited ? "1.34" : "1.33"
  role_arn                  = aws_iam_role.eks.arn
  enabled_cluster_log_types = var.edited ? ["audit"] : ["api"]
  tags                      = local.tags
  vpc_config {
    subnet_ids              = [for subnet in aws_subnet.zone : subnet.id]
    security_group_ids      = var.edited ? [aws_security_group.flat.id] : []
    endpoint_private_access = var.edited
  }
  access_config {
    authentication_mode                         = var.edited ? "API" : "API_AND_CONFIG_MAP"
    bootstrap_cluster_creator_admin_permissions = true
  }
}

resource "aws_eks_node_group" "main" {
  cluster_name    = aws_eks_cluster.main.name
  node_group_name = "main"
  version         = aws_eks_cluster.main.version
  node_role_arn   = aws_iam_role.eks.arn
  subnet_ids      = [aws_subnet.zone["a"].id]
  labels          = { (local.note) = "yes" }
  tags            = local.tags
  scaling_config {
    min_size     = 1
    desired_size = var.edited ? 3 : 1
    max_size     = 3
  }
  taint {
    key    = local.note
    value  = "yes"
    effect = "NO_SCHEDULE"
  }
}

resource "aws_eks_fargate_profile" "main" {
  cluster_name           = aws_eks_cluster.main.name
  fargate_profile_name   = "main"
  pod_execution_role_arn = aws_iam_role.eks.arn
  subnet_ids             = [aws_subnet.zone["a"].id]
  tags                   = local.tags
  selector { namespace = "batch" }
}

data "aws_eks_addon_version" "cni" {
  addon_name         = "vpc-cni"
  kubernetes_version = aws_eks_cluster.main.version
}

resource "aws_eks_addon" "cni" {
  cluster_name                = aws_eks_cluster.main.name
  addon_name                  = "vpc-cni"
  addon_version               = data.aws_eks_addon_version.cni.version
  resolve_conflicts_on_create = "OVERWRITE"
  configuration_values        = jsonencode({ env = { NOTE = local.note } })
  tags                        = local.tags
  pod_identity_association {
    service_account = "aws-node"
    role_arn        = aws_iam_role.eks.arn
  }
}

resource "aws_eks_access_entry" "main" {
  cluster_name      = aws_eks_cluster.main.name
  principal_arn     = aws_iam_role.eks.arn
  kubernetes_groups = [local.note]
  tags              = local.tags
}

resource "aws_eks_access_policy_association" "main" {
  cluster_name  = aws_eks_cluster.main.name
  principal_arn = aws_eks_access_entry.main.principal_arn
  policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy"
  access_scope {
    type       = "namespace"
    namespaces = [local.note]
  }
}

resource "aws_eks_pod_identity_association" "main" {
  cluster_name         = aws_eks_cluster.main.name
  namespace            = "shop"
  service_account      = "checkout"
  role_arn             = aws_iam_role.eks.arn
  disable_session_tags = var.edited
  tags                 = local.tags
}

resource "aws_iam_role" "pods" {
  name_prefix        = "pods-"
  assume_role_policy = <<-JSON
    {
      "Version": "2012-10-17",
      "Statement": [{
        "Effect": "Allow",
        "Action": "sts:AssumeRoleWithWebIdentity",
        "Principal": {"Federated": "${aws_iam_openid_connect_provider.cluster.arn}"},
        "Condition": {"StringEquals": {"${replace(local.issuer, "https://", "")}:sub": "system:serviceaccount:shop:till"}}
      }]
    }
  JSON
}

locals {
  issuer = aws_eks_cluster.main.identity[0].oidc[0].issuer
}

resource "aws_iam_openid_connect_provider" "cluster" {
  url            = local.issuer
  client_id_list = ["sts.amazonaws.com"]
}
