#pragma once

#include "WebServer.h"

namespace ZConstruct::Web
{
/** A refusal, if the request may come from a page of another site, or through a name that is not this server's. */
TOptional<FWebResponse> CheckHostAndOrigin(const FWebRequest& Request, const FWebServerOptions& Options);

/** A refusal, unless the request bears the token. */
TOptional<FWebResponse> CheckToken(const FWebRequest& Request, const FString& Token);

/** A refusal, unless the body is plain and states a length within the limit. */
TOptional<FWebResponse> CheckBody(const FWebRequest& Request, int32 MaxBytes, int32& OutLength);
}
