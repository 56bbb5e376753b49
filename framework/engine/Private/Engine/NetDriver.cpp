#include "Engine/NetDriver.h"

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "Engine/MapPackages.h"
#include "EngineLogs.h"
#include "GameFramework/OnlineSession.h"
#include "HAL/PlatformTime.h"
#include "Misc/CommandLine.h"
#include "NetSession.h"
#include "UObject/CollectionBlock.h"
#include "UObject/StrongObjectPtr.h"

using ZConstruct::Detail::INetSession;

DEFINE_LOG_CATEGORY(LogNet);

const TCHAR* ENetworkFailure::ToString(Type Failure)
{
	static constexpr const TCHAR* Names[] = {"NetDriverAlreadyExists", "NetDriverCreateFailure",
		"NetDriverListenFailure", "ConnectionLost", "ConnectionTimeout", "FailureReceived", "OutdatedClient",
		"OutdatedServer", "PendingConnectionFailure", "NetGuidMismatch", "NetChecksumMismatch"};
	return Names[Failure];
}

UNetDriver::UNetDriver() = default;
UNetDriver::~UNetDriver() = default;

void UNetDriver::AddReferencedObjects(UObject* This, FReferenceCollector& Collector)
{
	Super::AddReferencedObjects(This, Collector);
	if (const auto& Work = static_cast<UNetDriver*>(This)->Session)
	{
		Work->AddReferencedObjects(Collector);
	}
}

void UNetDriver::BeginDestroy()
{
	Session.Reset();
	Super::BeginDestroy();
}

/** From the URL's options, or else from the command line, where the last one counts. */
static TOptional<FString> FindNetOption(const FURL& URL, const FString& Key)
{
	if (URL.HasOption(*Key))
	{
		return FString(URL.GetOption(*(Key + TEXT("=")), TEXT("")));
	}
	TOptional<FString> Last;
	for (FString Argument : FCommandLine::GetArguments())
	{
		if (Argument.RemoveFromStart(TEXT("-") + Key + TEXT("="))
			|| Argument.RemoveFromStart(TEXT("--") + Key + TEXT("=")))
		{
			Last = Argument;
		}
	}
	return Last;
}

static FStatus ReadNetOption(const FURL& URL, const TCHAR* Key, int32 Max, int32& OutValue)
{
	const TOptional<FString> Text = FindNetOption(URL, Key);
	return !Text || (LexTryParseString(OutValue, **Text) && OutValue >= 0 && OutValue <= Max)
		? FStatus::Ok()
		: FStatus::Errorf(TEXT("%s is '%s', and must be a whole number from 0 to %d"), Key, **Text, Max);
}

static FStatus ReadSimulation(FPacketSimulationSettings& Settings)
{
	FStatus Status = ReadNetOption({}, TEXT("PktLag"), 60000, Settings.PktLag);
	Status = Status ? ReadNetOption({}, TEXT("PktLagVariance"), 60000, Settings.PktLagVariance) : Status;
	Status = Status ? ReadNetOption({}, TEXT("PktLoss"), 100, Settings.PktLoss) : Status;
	return Status ? ReadNetOption({}, TEXT("PktDup"), 100, Settings.PktDup) : Status;
}

TResult<UNetDriver*> UNetDriver::Listen(const FURL& URL, bool bIsDedicated)
{
	auto* Driver = NewObject<UNetDriver>();
	Driver->NetMode = bIsDedicated ? NM_DedicatedServer : NM_ListenServer;
	int32 Port = URL.Port;
	FStatus Status = ReadNetOption(URL, TEXT("Port"), 65535, Port);
	if (Status = Status ? ReadSimulation(Driver->PacketSimulationSettings) : Status; !Status)
	{
		return Status;
	}
	const FString Address = FindNetOption(URL, TEXT("MultiHome")).Get({});
	const TCHAR* const Shown = Address.IsEmpty() ? TEXT("0.0.0.0") : *Address;
	TResult<TUniquePtr<INetSession>> Started = INetSession::Listen(Driver, Address, Port);
	if (!Started)
	{
		return Started.GetStatus().WithContext(FString::Printf(TEXT("cannot listen on %s:%d"), Shown, Port));
	}
	Driver->Session = MoveTemp(*Started);
	UE_LOG(LogNet, Display, TEXT("Listening on %s:%d"), Shown, Driver->GetLocalPort());
	return Driver;
}

TResult<UNetDriver*> UNetDriver::Connect(const FURL& Login, const FUniqueNetIdRepl& Id)
{
	auto* Driver = NewObject<UNetDriver>();
	if (FStatus Status = ReadSimulation(Driver->PacketSimulationSettings); !Status)
	{
		return Status;
	}
	Driver->ServerConnection = NewObject<UNetConnection>(Driver);
	Driver->ServerConnection->Driver = Driver;
	Driver->ServerConnection->URL = Login;
	TResult<TUniquePtr<INetSession>> Started = INetSession::Connect(Driver, Login, Id);
	if (!Started)
	{
		return Started.GetStatus();
	}
	Driver->Session = MoveTemp(*Started);
	return Driver;
}

FStatus UEngine::Connect(FWorldContext& Context, const FURL& URL)
{
	const ULocalPlayer* Player =
		Context.OwningGameInstance ? Context.OwningGameInstance->GetFirstGamePlayer() : nullptr;
	if (!Player)
	{
		return FStatus::Error(TEXT("there is no local player to log in. A dedicated server cannot join another"));
	}
	const TResult<UNetDriver*> Driver =
		UNetDriver::Connect(Player->MakeLoginURL(URL), Player->GetPreferredUniqueNetId());
	Context.PendingNetDriver = Driver.GetValueOr(nullptr);
	return Driver.GetStatus();
}

bool UWorld::Listen(FURL& InURL)
{
	const bool bHasPlayers = OwningGameInstance && OwningGameInstance->GetNumLocalPlayers() > 0;
	const TResult<UNetDriver*> Driver = NetDriver ? FStatus::Error(TEXT("the world has a net driver already"))
		: !IsInitialized()                        ? FStatus::Error(TEXT("the world is not initialized"))
												  : UNetDriver::Listen(InURL, !bHasPlayers);
	if (!Driver)
	{
		const auto Type = NetDriver ? ENetworkFailure::NetDriverAlreadyExists : ENetworkFailure::NetDriverListenFailure;
		UE_CLOG(!GEngine, LogNet, Error, TEXT("%s"), *Driver.GetError());
		GEngine ? GEngine->BroadcastNetworkFailure(this, nullptr, Type, Driver.GetError()) : void();
		return false;
	}
	InURL.Port = Driver->GetLocalPort();
	Driver->SetWorld(this);
	Driver->Session->EnterWorld();
	return true;
}

FWorldContext* UNetDriver::FindContext() const
{
	for (const FWorldContext& Context : GEngine->GetWorldContexts())
	{
		if (Context.PendingNetDriver == this || (World && Context.World() == World))
		{
			return const_cast<FWorldContext*>(&Context);
		}
	}
	return nullptr;
}

void UNetDriver::FollowServer(const FString& Map, bool bSeamless)
{
	// Where the game itself has asked to go comes first.
	if (FWorldContext* Context = FindContext();
		Context && (!Context->PendingTravel || Context->PendingTravel->Follower == this))
	{
		FURL URL = ServerConnection->URL;
		URL.Host.Reset();
		URL.Map = Map;
		Context->PendingTravel = FWorldContext::FTravel{MoveTemp(URL), bSeamless, this};
	}
}

void UNetDriver::LoadServerMap(FWorldContext& Context, FURL URL, bool bSeamless)
{
	if (ServerConnection->GetConnectionState() == USOCK_Closed)
	{
		return;
	}
	// A login to another server may be under way while this one changes its map.
	UNetDriver* Other = Context.PendingNetDriver != this ? Context.PendingNetDriver.Get() : nullptr;
	const TStrongObjectPtr<UNetDriver> KeepOther(Other);
	const TResult<FString> Map = ZConstruct::Detail::ResolveMapName(URL.Map);
	URL.Map = Map.GetValueOr(URL.Map);
	Context.PendingNetDriver = this;
	FStatus Status = Map.GetStatus();
	if (Status)
	{
		const TGuardValue<bool> Changing(GEngine->bChangingWorld, true);
		Status = GEngine->LoadMap(Context, URL, bSeamless);
	}
	if (!Status)
	{
		Session->Close(ServerConnection, TEXT("The server's map cannot be loaded: ") + Status.GetError());
	}
	Context.PendingNetDriver =
		Context.PendingNetDriver && Context.PendingNetDriver != this ? Context.PendingNetDriver.Get() : Other;
}

void UNetDriver::LoseServer(ENetworkFailure::Type Type, const FString& Cause)
{
	FWorldContext* Context = FindContext();
	if (Context && Context->PendingNetDriver == this)
	{
		Context->PendingNetDriver = nullptr;
	}
	if (Context && Context->PendingTravel && Context->PendingTravel->Follower == this)
	{
		Context->PendingTravel.Reset();
	}
	GEngine->BroadcastNetworkFailure(Context ? Context->World() : nullptr, this, Type, Cause);
	// A game that was only trying to join plays on where it is.
	if (Context && (World || !Context->World()) && !Context->PendingTravel && !Context->PendingNetDriver)
	{
		Context->PendingTravel = FWorldContext::FTravel{FURL(TEXT("?closed")), false, nullptr};
		if (UOnlineSession* Online = Context->OwningGameInstance->GetOnlineSession())
		{
			Online->HandleDisconnect(World, this);
		}
	}
}

int32 UNetDriver::GetLocalPort() const
{
	return Session ? Session->GetLocalPort() : 0;
}

void UNetDriver::ProcessRemoteFunction(AActor* Actor, UFunction* Function, void* Parameters,
	FOutParmRec* /*OutParameters*/, FFrame* /*Stack*/, UObject* SubObject)
{
	Session->SendCall(Actor, SubObject ? SubObject : Actor, Function, Parameters);
}

void UNetDriver::TickDispatch(float DeltaSeconds)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	const double Clock = FPlatformTime::Seconds();
	ElapsedTime += bUseFrameTime || LastClock == 0 ? DeltaSeconds : Clock - LastClock;
	LastClock = Clock;
	Session->Receive();
}

void UNetDriver::TickFlush()
{
	const ZConstruct::Detail::FCollectionBlock Block;
	Session->Send();
}

void UNetDriver::SetWorld(UWorld* NewWorld)
{
	if (World)
	{
		World->NetDriver = nullptr;
	}
	World = NewWorld;
	if (World)
	{
		World->NetDriver = this;
		World->NetMode = NetMode;
	}
}

void UNetDriver::Shutdown()
{
	const ZConstruct::Detail::FCollectionBlock Block;
	Session->Shutdown();
	SetWorld(nullptr);
}

UWorld* UNetConnection::GetWorld() const
{
	return Driver ? Driver->GetWorld() : nullptr;
}

FString UNetConnection::LowLevelGetRemoteAddress(bool bAppendPort) const
{
	return bAppendPort ? FString::Printf(TEXT("%s:%d"), *RemoteHost, RemotePort) : RemoteHost;
}

void UNetConnection::Close(const FString& Reason)
{
	Driver->Session->Close(this, Reason);
}

void UNetConnection::LowLevelSend(TConstArrayView<uint8> Bytes)
{
	Driver->Session->SendBytes(this, Bytes);
}

FStatus UNetConnection::ReceivedRawPacket(TConstArrayView<uint8> Bytes)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	return Driver->Session->ReceiveBytes(this, Bytes);
}

void UEngine::ShutdownWorldNetDriver(UWorld* World)
{
	if (UNetDriver* Driver = World ? World->GetNetDriver() : nullptr)
	{
		Driver->Shutdown();
		World->NetMode = IsRunningDedicatedServer() ? NM_DedicatedServer : NM_Standalone;
	}
}

void UEngine::CancelPending(FWorldContext& Context)
{
	Context.PendingTravel.Reset();
	if (UNetDriver* Driver = Context.PendingNetDriver)
	{
		Context.PendingNetDriver = nullptr;
		Driver->Shutdown();
	}
}

void UEngine::CancelPending(UWorld* World)
{
	if (FWorldContext* Context = GetWorldContextFromWorld(World))
	{
		CancelPending(*Context);
	}
}

void UEngine::BroadcastNetworkFailure(
	UWorld* World, UNetDriver* Driver, ENetworkFailure::Type Type, const FString& Cause)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	UE_LOG(LogNet, Error, TEXT("%s: %s"), ENetworkFailure::ToString(Type), *Cause);
	NetworkFailureEvent.Broadcast(World, Driver, Type, Cause);
}
