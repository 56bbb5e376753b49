#include "WebServer.h"

#include "Guards.h"
#include "Listener.h"
#include "RequestQueue.h"
#include "Serialization/JsonSerializer.h"

#include <algorithm>
#include <mutex>
#include <sys/random.h>

using namespace ZConstruct::Web;

namespace ZConstruct::Web
{
struct FRoute
{
	bool MatchesPath(const TArray<FString>& Given, TMap<FString, FString>& OutCaptured) const
	{
		bool bMatches = Given.Num() == Segments.Num();
		for (int32 Index = 0; bMatches && Index < Given.Num(); ++Index)
		{
			const FString& Segment = Segments[Index];
			Segment.StartsWith("{") ? void(OutCaptured.Add(Segment.Mid(1, Segment.Len() - 2), Given[Index]))
									: void(bMatches = Segment.Equals(Given[Index]));
		}
		return bMatches;
	}

	FString Method;
	FString Pattern;
	TArray<FString> Segments;
	FWebServer::FHandler Handler;
	FWebRouteOptions Options;
};

static TArray<FString> SplitPath(const FString& Path)
{
	TArray<FString> Segments;
	Path.ParseIntoArray(Segments, "/");
	return Segments;
}

static FStatus ParseBody(FWebRequest& Request)
{
	const TResult<TSharedPtr<FJsonObject>> Parsed = FJsonSerializer::ParseObject(
		FStringView(reinterpret_cast<const TCHAR*>(Request.Body.GetData()), Request.Body.Num()));
	Request.Json = Parsed.GetValueOr(Request.Json);
	Request.Body.Empty();
	return Parsed.GetStatus().WithContext("The body is no JSON object");
}
}

struct FWebServer::FState
{
	TOptional<FWebResponse> FindFile(const FWebRequest& Request)
	{
		const std::scoped_lock Lock(TablesMutex);
		const FWebFile* File = Files.Find(Request.Path == "/" ? FString("/index.html") : Request.Path);
		if (!File || (Request.Method != "GET" && Request.Method != "HEAD"))
		{
			return {};
		}
		return FWebResponse(TArray<uint8>(reinterpret_cast<const uint8*>(File->Data), static_cast<int32>(File->Size)),
			File->ContentType);
	}

	/** Without one, OutMethods has those that the path does take. */
	const FRoute* FindRoute(FWebRequest& Request, TArray<FString>& OutMethods)
	{
		const TArray<FString> Segments = SplitPath(Request.Path);
		const std::scoped_lock Lock(TablesMutex);
		for (const TUniquePtr<FRoute>& Route : Routes)
		{
			if (TMap<FString, FString> Captured; Route->MatchesPath(Segments, Captured))
			{
				if (Route->Method == Request.Method)
				{
					Request.Parameters.Append(MoveTemp(Captured));
					return Route.Get();
				}
				OutMethods.AddUnique(Route->Method);
			}
		}
		return nullptr;
	}

	/** Runs on the listener's threads. */
	FWebResponse Answer(FWebRequest& Request, IListener::FReadBody ReadBody)
	{
		TOptional<FWebResponse> Early = CheckHostAndOrigin(Request, Options);
		Early = Early ? Early : FindFile(Request);
		TArray<FString> Methods;
		const FRoute* Route = Early ? nullptr : FindRoute(Request, Methods);
		Early = Early || (Route && Route->Options.bPublic) ? Early : CheckToken(Request, Options.Token);
		int32 Length = 0;
		Early = Early || !Route ? Early : CheckBody(Request, Route->Options.MaxBodyBytes, Length);
		if (Early)
		{
			return MoveTemp(*Early);
		}
		if (!Route)
		{
			FWebResponse Refusal = Methods.IsEmpty()
				? FWebResponse::Error(404, "There is nothing at " + Request.Path + ".")
				: FWebResponse::Error(405, Request.Path + " takes " + FString::Join(Methods, " or ") + ".");
			Refusal.Headers.Add("Allow", FString::Join(Methods, ", "));
			return Refusal;
		}
		if (!ReadBody(Length, Request.Body))
		{
			return FWebResponse::Error(400, "The body is shorter than its Content-Length, or came too slowly.");
		}
		if (const FStatus Parsed = Length == 0 || Route->Options.bRawBody ? FStatus::Ok() : ParseBody(Request); !Parsed)
		{
			return Parsed;
		}
		return Queue.Submit(
			[&] { return Filter ? Filter(Request, Route->Handler) : Route->Handler(Request); }, Options.MaxWaitSeconds);
	}

	FWebServerOptions Options;
	std::mutex TablesMutex;
	TArray<TUniquePtr<FRoute>> Routes;
	TMap<FString, FWebFile> Files;
	FFilter Filter;
	FRequestQueue Queue;
	TUniquePtr<IListener> Listener;
	bool bInHandler = false;
};

FWebServer::FWebServer()
	: State(MakeUnique<FState>())
{
}

FWebServer::~FWebServer()
{
	Stop();
}

void FWebServer::AddRoute(const FString& MethodAndPattern, FHandler Handler, const FWebRouteOptions& Options)
{
	TUniquePtr<FRoute> Route = MakeUnique<FRoute>();
	MethodAndPattern.Split(" ", &Route->Method, &Route->Pattern);
	checkf(
		Route->Pattern.StartsWith("/"), "A route reads as \"GET /api/things\", and this is \"%s\"", *MethodAndPattern);
	Route->Segments = SplitPath(Route->Pattern);
	Route->Handler = MoveTemp(Handler);
	Route->Options = Options;
	const std::scoped_lock Lock(State->TablesMutex);
	State->Routes.Add(MoveTemp(Route));
}

void FWebServer::SetFilter(FFilter Filter)
{
	State->Filter = MoveTemp(Filter);
}

void FWebServer::AddFiles(TConstArrayView<FWebFile> Files)
{
	const std::scoped_lock Lock(State->TablesMutex);
	for (const FWebFile& File : Files)
	{
		State->Files.Add(File.Path, File);
	}
}

FStatus FWebServer::Start(const FWebServerOptions& Options)
{
	checkf(!State->Listener, "The server has started already");
	if (Options.Port < 0 || Options.Port > 65535)
	{
		return FStatus::Errorf("a port is from 0 to 65535, and this is %d", Options.Port);
	}
	if (Options.Address.IsEmpty())
	{
		return FStatus::Error("there is no address to listen on");
	}
	if (!std::all_of(*Options.Token, *Options.Token + Options.Token.Len(),
			[](TCHAR Char) { return FChar::IsAlnum(Char) || Char == '-' || Char == '_'; }))
	{
		return FStatus::Error("a token has only letters, digits, '-' and '_'");
	}
	State->Options = Options;
	State->Options.Token = Options.Token.IsEmpty() ? MakeToken() : Options.Token;
	State->Options.NumThreads = FMath::Max(1, Options.NumThreads);
	State->Queue.SetOpen(true);
	TResult<TUniquePtr<IListener>> Listener =
		IListener::Start(State->Options, [Shared = State.Get()](FWebRequest& Request, IListener::FReadBody ReadBody)
			{ return Shared->Answer(Request, ReadBody); });
	State->Listener = Listener ? MoveTemp(*Listener) : nullptr;
	return Listener.GetStatus();
}

void FWebServer::Stop()
{
	checkf(!State->bInHandler, "A route cannot stop its server. Stop it once ProcessRequests has returned");
	State->Queue.SetOpen(false);
	State->Listener.Reset();
}

void FWebServer::ProcessRequests(double WaitSeconds)
{
	if ((WaitSeconds > 0 || !State->Queue.IsEmpty()) && !State->bInHandler)
	{
		const TGuardValue<bool> InHandler(State->bInHandler, true);
		State->Queue.RunWaiting(WaitSeconds);
	}
}

TArray<FString> FWebServer::GetRoutes() const
{
	TArray<FString> Routes;
	for (const TUniquePtr<FRoute>& Route : State->Routes)
	{
		Routes.Add(Route->Method + " " + Route->Pattern);
	}
	return Routes;
}

int32 FWebServer::GetPort() const
{
	return State->Listener ? State->Listener->GetPort() : 0;
}

const FString& FWebServer::GetToken() const
{
	return State->Options.Token;
}

FString FWebServer::GetLink() const
{
	const FString& Address = State->Options.Address;
	return FString::Printf(
		"http://%s:%d/?token=%s", *(Address.Contains(":") ? "[" + Address + "]" : Address), GetPort(), *GetToken());
}

FString FWebServer::MakeToken()
{
	uint8 Bytes[16];
	if (getentropy(Bytes, sizeof(Bytes)) != 0)
	{
		FStatus::Error("The system gives no random numbers, so no token can be made").Check();
	}
	FString Token;
	for (const uint8 Byte : Bytes)
	{
		Token += FString::Printf("%02x", Byte);
	}
	return Token;
}
