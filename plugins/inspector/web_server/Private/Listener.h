#pragma once

#include "WebServer.h"

namespace ZConstruct::Web
{
/** All use of cpp-httplib: it accepts connections, and answers one request on each, on threads of its own. */
class IListener
{
public:
	/** Reads that many bytes of the body. False if they do not come. */
	using FReadBody = TFunctionRef<bool(int32 Length, TArray<uint8>& OutBody)>;

	/** Gets a request without its body, so that a refused one is never held in memory. */
	using FAnswer = TFunction<FWebResponse(FWebRequest& Request, FReadBody ReadBody)>;

	static TResult<TUniquePtr<IListener>> Start(const FWebServerOptions& Options, FAnswer Answer);

	/** Waits for the answers that are under way. */
	virtual ~IListener() = default;
	virtual int32 GetPort() const = 0;
};
}
