#include "NetFixtures.h"

#include "Engine/ActorChannel.h"
#include "GameFramework/PlayerState.h"
#include "Modules/ModuleManager.h"
#include "Net/Core/PushModel/PushModel.h"
#include "Net/UnrealNetwork.h"

IMPLEMENT_MODULE(FDefaultModuleImpl, NetFixtures)

bool FNetPacked::NetSerialize(FArchive& Archive, UPackageMap* /*Map*/, bool& bOutSuccess)
{
	Archive.SerializeInt(Small, 6);
	Archive << Name << Actor << Caption;
	bOutSuccess = true;
	return true;
}

void FNetSlot::PreReplicatedRemove(FNetSlots& Slots) const
{
	Slots.Events.Appendf("-%d ", Count);
}

void FNetSlot::PostReplicatedAdd(FNetSlots& Slots) const
{
	Slots.Events.Appendf("+%d ", Count);
}

void FNetSlot::PostReplicatedChange(FNetSlots& Slots) const
{
	Slots.Events.Appendf("=%d ", Count);
}

void UNetItem::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(UNetItem, Charges)
}

void UNetPart::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	FDoRepLifetimeParams Params;
	Params.bIsPushBased = true;
	DOREPLIFETIME_WITH_PARAMS_FAST(UNetPart, Level, Params);
	DISABLE_REPLICATED_PRIVATE_PROPERTY(USceneComponent, bVisible);
}

void UNetPart::ServerSetLevel_Implementation(int32 NewLevel)
{
	COMPARE_ASSIGN_AND_MARK_PROPERTY_DIRTY(UNetPart, Level, NewLevel, this);
}

ANetProbe::ANetProbe()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>("Root");
	Part = CreateDefaultSubobject<UNetPart>("Part");
	Part->SetupAttachment(RootComponent);
}

void ANetProbe::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(ANetProbe, Health);
	DOREPLIFETIME_CONDITION_NOTIFY(ANetProbe, Always, COND_None, REPNOTIFY_Always);
	DOREPLIFETIME_CONDITION(ANetProbe, Initial, COND_InitialOnly);
	DOREPLIFETIME_CONDITION(ANetProbe, ForOwner, COND_OwnerOnly);
	DOREPLIFETIME(ANetProbe, ForOthers);
	RESET_REPLIFETIME_CONDITION(ANetProbe, ForOthers, COND_SkipOwner);
	DOREPLIFETIME_CONDITION(ANetProbe, Gated, COND_Custom);
	DISABLE_REPLICATED_PROPERTY(ANetProbe, Never);
}

void ANetProbe::PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker)
{
	Super::PreReplication(ChangedPropertyTracker);
	++NumComparisons;
	DOREPLIFETIME_ACTIVE_OVERRIDE(ANetProbe, Gated, bGateOpen);
}

bool ANetProbe::ReplicateSubobjects(UActorChannel* Channel, FOutBunch* Bunch, FReplicationFlags* RepFlags)
{
	const bool bAny = Super::ReplicateSubobjects(Channel, Bunch, RepFlags);
	return (RepFlags->bNetOwner && Channel->ReplicateSubobject(OwnersItem, *Bunch, *RepFlags)) || bAny;
}

void ANetProbe::BeginPlay()
{
	Super::BeginPlay();
	Events.Appendf("Begin:%d ", Health);
}

bool ANetProbe::ServerNote_Validate(int32 Number)
{
	return Number >= 0;
}

void ANetProbe::ServerNote_Implementation(int32 Number)
{
	Notes.Add(Number);
}

void ANetProbe::ServerKinds_Implementation(const FNetKinds& Value)
{
	Kinds = Value;
}

void ANetProbe::ServerBlob_Implementation(const TArray<uint8>& Blob)
{
	Notes.Add(Blob.Num());
}

void ANetProbe::ClientNote_Implementation(int32 Number)
{
	Notes.Add(Number);
}

void ANetProbe::MulticastMeet_Implementation(AActor* Other)
{
	Events += Other && Other->HasActorBegunPlay() ? "Met " : "Missed ";
	NumMeetingsOnClients += HasAuthority() ? 0 : 1;
}

void ANetProbe::MulticastBlob_Implementation(const TArray<uint8>& Blob)
{
	Notes.Add(Blob.Num());
}

void ANetProbe::ServerName_Implementation(FName Name)
{
	Kinds.Name = Name;
}

void ANetProbe::ServerSay_Implementation(const FText& Text, APawn* /*Listener*/)
{
	Kinds.Text = Text;
}

void ANetMode::InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage)
{
	Super::InitGame(MapName, Options, ErrorMessage);
	bUseSeamlessTravel = Options.Contains("?Seamless");
}

void ANetMode::PreLogin(
	const FString& Options, const FString& Address, const FUniqueNetIdRepl& UniqueId, FString& ErrorMessage)
{
	Super::PreLogin(Options, Address, UniqueId, ErrorMessage);
	ErrorMessage = Options.Contains("?Banned") ? "You are banned." : ErrorMessage;
	Events += "Pre:" + Address + " ";
}

void ANetMode::PostLogin(APlayerController* NewPlayer)
{
	Events += "Post:" + NewPlayer->PlayerState->GetPlayerName() + " ";
	Super::PostLogin(NewPlayer);
}

void ANetMode::Logout(AController* Exiting)
{
	Events += "Out:" + Exiting->PlayerState->GetPlayerName() + " ";
	Super::Logout(Exiting);
}
