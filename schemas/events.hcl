service {
  error "ResourceNotFoundException" { class = "absent" }
  error "ResourceAlreadyExistsException" { class = "duplicate" }
  error "ConcurrentModificationException" { class = "busy" }

  # An HTTP parameter is secret only when its flag says so.
  member "ConnectionHeaderParameter.Value" { secret_flag = "IsValueSecret" }
  member "ConnectionQueryStringParameter.Value" { secret_flag = "IsValueSecret" }
  member "ConnectionBodyParameter.Value" { secret_flag = "IsValueSecret" }
}
