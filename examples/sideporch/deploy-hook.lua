-- A webhook behind a secret: POST {"service": "api", "ok": true} with an X-Token header.
sideporch.on_webhook(function(request)
  local token = sideporch.secret("DEPLOY_TOKEN")
  if not token or request.headers["x-token"] ~= token then
    return { status = 401, body = "Wrong token." }
  end

  local deploy = request.json
  if type(deploy) ~= "table" or type(deploy.service) ~= "string" then
    return { status = 400, json = { error = "name a service" } }
  end
  local outcome = deploy.ok == true and "is live :rocket:" or "failed to deploy :warning:"
  sideporch.post("general", ("**%s** %s"):format(deploy.service, outcome))
  return { json = { posted = true } }
end)
