service {
  terraform_prefix = "aws_"

  error "ListenerNotFound" { class = "absent" }
}
