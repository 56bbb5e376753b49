#pragma once

#include "WebMessages.h"

/** Where an FWebServer listens, and whom it answers. */
struct FWebServerOptions
{
	/** Anything but a loopback address lets other machines in, over plain HTTP. */
	FString Address = TEXT("127.0.0.1");

	/** With 0, the system chooses. */
	int32 Port = 0;

	/** If empty, a random one is made. Letters, digits, '-' and '_' only. */
	FString Token = {};

	/** Names accepted in Host besides localhost, Address and, off loopback, any IP address. */
	TArray<FString> HostNames = {};

	/** A request that ProcessRequests has not reached by then is dropped with 503. */
	double MaxWaitSeconds = 10;
	int32 NumThreads = 8;
};

/** What sets one route apart. */
struct FWebRouteOptions
{
	int32 MaxBodyBytes = 1 << 20;

	/** Leaves the body as bytes, as for an upload. Otherwise it must be a JSON object. */
	bool bRawBody = false;

	/** Needs no token. */
	bool bPublic = false;
};

/**
 * An HTTP server whose routes run on the thread that calls ProcessRequests, so that they may use objects.
 *   FWebServer Server;
 *   Server.AddRoute("GET /api/rooms/{name}", [](const FWebRequest& It) { return FWebJson(It.GetParameter("name")); });
 *   Server.Start().Check();
 *   while (!IsEngineExitRequested()) { Server.ProcessRequests(0.1); }
 *
 * Before any route runs it refuses a foreign Host or Origin, a missing or wrong `Authorization: Bearer <token>`, and a
 * request that is too large. The page's files need no token. Use it from one thread.
 */
class DLLEXPORT FWebServer
{
public:
	using FHandler = TFunction<FWebResponse(const FWebRequest&)>;
	using FFilter = TFunction<FWebResponse(const FWebRequest&, const FHandler& Handler)>;

	UE_NONCOPYABLE(FWebServer)
	FWebServer();
	~FWebServer();

	/** In the pattern, {name} stands for one segment of the path. Of several routes that match, the first counts. */
	void AddRoute(const FString& MethodAndPattern, FHandler Handler, const FWebRouteOptions& Options = {});

	/** Runs in place of each route's handler, which it may call or not, for a rule that all routes share. */
	void SetFilter(FFilter Filter);

	/** "/" serves "/index.html". */
	void AddFiles(TConstArrayView<FWebFile> Files);

	/** Listens from now on. An error says why it cannot. */
	FStatus Start(const FWebServerOptions& Options = {});
	void Stop();

	/** Runs the requests that are waiting. If there are none, it first waits that long for one. */
	void ProcessRequests(double WaitSeconds = 0);

	/** Each as it was given to AddRoute. */
	TArray<FString> GetRoutes() const;

	// These are for a server that has started.
	int32 GetPort() const;
	const FString& GetToken() const;

	/** http://127.0.0.1:<port>/?token=<token> */
	FString GetLink() const;

	/** 128 random bits from the system, in hexadecimal. */
	static FString MakeToken();

private:
	struct FState;
	TUniquePtr<FState> State;
};
