#include "Engine/NetDriver.h"

#include "Engine/Engine.h"
#include "EngineLogs.h"
#include "HAL/PlatformTime.h"
#include "NetSession.h"
#include "UObject/CollectionBlock.h"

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

void UNetDriver::Shutdown(const FString& Reason)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	Session->Shutdown(Reason);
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

void UEngine::ShutdownWorldNetDriver(UWorld* World)
{
	if (UNetDriver* Driver = World ? World->GetNetDriver() : nullptr)
	{
		Driver->Shutdown(Driver->IsServer() ? TEXT("The server has shut down.") : TEXT("The player has left."));
		World->NetMode = IsRunningDedicatedServer() ? NM_DedicatedServer : NM_Standalone;
	}
}

void UEngine::CancelPending(FWorldContext& Context)
{
	Context.PendingTravel.Reset();
	if (UNetDriver* Driver = Context.PendingNetDriver)
	{
		Context.PendingNetDriver = nullptr;
		Driver->Shutdown(TEXT("The player has left."));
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
