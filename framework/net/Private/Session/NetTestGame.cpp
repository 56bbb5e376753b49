#include "Net/NetTestGame.h"

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "GameFramework/PlayerController.h"
#include "LaunchEngineLoop.h"
#include "Session/SessionBase.h"

using namespace ZConstruct::Detail;

static UGameInstance* StartMachine(const FURL& URL, bool bHasPlayer)
{
	auto* Instance = NewObject<UGameInstance>(GEngine, GEngine->GameInstanceClass);
	Instance->InitializeStandalone();
	FString Error;
	const bool bStarted = (!bHasPlayer || Instance->CreateInitialPlayer(Error))
		&& GEngine->Browse(*Instance->GetWorldContext(), URL, Error) != EBrowseReturnVal::Failure;
	checkf(bStarted, "FNetTestGame cannot start %s: %s", *URL.ToString(), *Error);
	return Instance;
}

static void EndMachine(const UGameInstance* Instance)
{
	if (Instance && GEngine)
	{
		GEngine->DestroyWorldContext(Instance->GetWorld());
	}
}

FNetTestGame::FNetTestGame(const FString& ServerURL, const FPacketSimulationSettings& InSimulation)
{
	if (!GEngine)
	{
		OwnLoop = MakeUnique<FEngineLoop>();
		OwnLoop->PreInit({}, "").Check();
		OwnLoop->Init().Check();
	}
	FURL URL(*ServerURL);
	const bool bHasPlayer = URL.HasOption("listen");
	URL.Map = URL.Map.IsEmpty() ? "/Engine/Maps/Entry" : URL.Map;
	for (const TCHAR* Option : {"listen", "Port=0", "MultiHome=127.0.0.1"})
	{
		URL.AddOption(Option);
	}
	Server = StartMachine(URL, bHasPlayer);
	checkf(GetServerWorld()->GetNetDriver(), "FNetTestGame cannot be made inside a tick or another callback");
	GetServerWorld()->GetNetDriver()->bUseFrameTime = true;
	SetSimulation(InSimulation);
	FailureHandle = GEngine->OnNetworkFailure().AddLambda(
		[this](UWorld* /*World*/, UNetDriver* Driver, ENetworkFailure::Type /*Type*/, const FString& Cause)
		{
			for (FClient& Client : Clients)
			{
				Client.Error = Driver && Client.Driver == Driver ? Cause : Client.Error;
			}
		});
}

FNetTestGame::~FNetTestGame()
{
	if (GEngine)
	{
		GEngine->OnNetworkFailure().Remove(FailureHandle);
		for (const FClient& Client : Clients)
		{
			EndMachine(Client.Instance.Get());
		}
		EndMachine(Server.Get());
	}
}

int32 FNetTestGame::StartClient(const FString& Options)
{
	const UNetDriver* Listener = GetServerWorld()->GetNetDriver();
	checkf(Listener, "The server of the FNetTestGame no longer listens");
	UGameInstance* Instance =
		StartMachine(FURL(*FString::Printf("127.0.0.1:%d?%s", Listener->GetLocalPort(), *Options)), true);
	UNetDriver* Driver = Instance->GetWorldContext()->PendingNetDriver;
	Driver->bUseFrameTime = true;
	Driver->SetPacketSimulationSettings(Simulation);
	return Clients.Add({Instance, Driver, {}});
}

int32 FNetTestGame::AddClient(const FString& Options)
{
	const int32 Client = StartClient(Options);
	RunUntil([&] { return GetClientController(Client) || !GetClientError(Client).IsEmpty(); }, 120);
	return Client;
}

void FNetTestGame::RemoveClient(int32 Client)
{
	EndMachine(std::exchange(Clients[Client].Instance, nullptr).Get());
}

void FNetTestGame::SetSimulation(const FPacketSimulationSettings& NewSimulation)
{
	Simulation = NewSimulation;
	TArray<UNetDriver*> Drivers{GetServerWorld()->GetNetDriver()};
	for (const FClient& Client : Clients)
	{
		Drivers.Add(Client.Driver.Get());
	}
	for (UNetDriver* Driver : Drivers)
	{
		Driver ? Driver->SetPacketSimulationSettings(Simulation) : void();
	}
}

void FNetTestGame::Tick(float DeltaSeconds)
{
	FApp::SetDeltaTime(DeltaSeconds);
	GEngine->Tick(DeltaSeconds, false);
	++GFrameCounter;
}

void FNetTestGame::Run(float Seconds)
{
	RunUntil([] { return false; }, Seconds);
}

bool FNetTestGame::RunUntil(TFunctionRef<bool()> Condition, float MaxSeconds)
{
	for (int32 Frames = FMath::RoundToInt32(MaxSeconds / FrameSeconds); !Condition(); --Frames)
	{
		if (Frames <= 0)
		{
			return false;
		}
		Tick();
	}
	return true;
}

UWorld* FNetTestGame::GetServerWorld() const
{
	return Server.IsValid() ? Server->GetWorld() : nullptr;
}

UWorld* FNetTestGame::GetClientWorld(int32 Client) const
{
	return Clients[Client].Instance.IsValid() ? Clients[Client].Instance->GetWorld() : nullptr;
}

APlayerController* FNetTestGame::GetClientController(int32 Client) const
{
	const UWorld* World = GetClientWorld(Client);
	return World && World->IsNetMode(NM_Client) ? World->GetGameInstance()->GetFirstLocalPlayerController(World)
												: nullptr;
}

APlayerController* FNetTestGame::GetServerController(int32 Client) const
{
	const UNetDriver* Own = Clients[Client].Driver.Get();
	const UNetDriver* Listener = GetServerWorld() ? GetServerWorld()->GetNetDriver() : nullptr;
	for (int32 Index = 0; Own && Listener && Index < Listener->ClientConnections.Num(); ++Index)
	{
		const UNetConnection* Connection = Listener->ClientConnections[Index];
		if (Connection->LowLevelGetRemoteAddress(true) == FString::Printf("127.0.0.1:%d", Own->GetLocalPort()))
		{
			return GetValid(Connection->PlayerController.Get());
		}
	}
	return nullptr;
}

UObject* FNetTestGame::FindCopy(int32 Client, const UObject* ServerObject) const
{
	const UNetDriver* Own = Clients[Client].Driver.Get();
	const UNetDriver* Listener = GetServerWorld() ? GetServerWorld()->GetNetDriver() : nullptr;
	if (!Own || !Listener || !Own->GetWorld())
	{
		return nullptr;
	}
	FWireWriter Reference;
	static_cast<FSessionBase*>(FNetAccess::GetSession(Listener))->WriteReference(Reference, ServerObject);
	FWireReader In(Reference);
	return static_cast<FSessionBase*>(FNetAccess::GetSession(Own))->ReadReference(In);
}
