#pragma once

#include "Engine/GameInstance.h"
#include "GameFramework/GameMode.h"
#include "GameFramework/OnlineSession.h"
#include "GameFramework/PlayerController.h"
#include "Net/Serialization/FastArraySerializer.h"
#include "UObject/Interface.h"

#include <array>
#include <map>
#include <string>
#include <vector>

#include "NetFixtures.generated.h"

UENUM()
enum class ENetMood : uint8
{
	Calm,
	Cross,
};

UINTERFACE()
class UNetMarked : public UInterface
{
	GENERATED_BODY()
};

class INetMarked
{
	GENERATED_BODY()
};

DECLARE_DYNAMIC_DELEGATE(FNetSignal);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FNetSignals);

/** Sends what is no property. */
USTRUCT()
struct FNetPacked
{
	GENERATED_BODY()

	bool NetSerialize(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess);

	uint32 Small = 0;
	FName Name;
	FText Caption;

	UPROPERTY()
	TObjectPtr<AActor> Actor;
};

template <>
struct TStructOpsTypeTraits<FNetPacked> : TStructOpsTypeTraitsBase2<FNetPacked>
{
	enum
	{
		WithNetSerializer = true,
	};
};

/** A member of every kind. */
USTRUCT()
struct FNetKinds
{
	GENERATED_BODY()

	// clang-format off
	UPROPERTY() bool bFlag = false;
	UPROPERTY() uint8 bBit : 1 = 0;
	UPROPERTY() int8 Tiny = 0;
	UPROPERTY() int64 Large = 0;
	UPROPERTY() double Real = 0;
	UPROPERTY() int16 Triple[3] = {};
	UPROPERTY() ENetMood Mood = ENetMood::Calm;
	UPROPERTY() TEnumAsByte<ENetRole> Role = ROLE_None;
	UPROPERTY() FString String;
	UPROPERTY() std::string Standard;
	UPROPERTY() FName Name;
	UPROPERTY() FText Text;
	UPROPERTY() FTransform Transform;
	UPROPERTY() FGuid Guid;
	UPROPERTY() FDateTime Date;
	UPROPERTY() TSubclassOf<AActor> Class;
	UPROPERTY() TSoftObjectPtr<UWorld> Soft;
	UPROPERTY() TArray<FString> Array;
	UPROPERTY() TSet<FName> Set;
	UPROPERTY() TMap<FString, FVector> Map;
	UPROPERTY() TOptional<int32> Optional;
	UPROPERTY() std::vector<float> Vector;
	UPROPERTY() std::array<int32, 2> Pair = {};
	UPROPERTY() std::map<int32, std::string> Ordered;
	UPROPERTY() FNetPacked Packed;
	UPROPERTY() TWeakObjectPtr<AActor> Weak;
	UPROPERTY() TScriptInterface<INetMarked> Marked;
	UPROPERTY() FNetSignal Signal;
	UPROPERTY() FNetSignals Signals;
	UPROPERTY(NotReplicated) int32 Local = 0;
	// clang-format on
};

struct FNetSlots;

USTRUCT()
struct FNetSlot : public FFastArraySerializerItem
{
	GENERATED_BODY()

	void PreReplicatedRemove(FNetSlots& Slots) const;
	void PostReplicatedAdd(FNetSlots& Slots) const;
	void PostReplicatedChange(FNetSlots& Slots) const;

	UPROPERTY()
	int32 Count = 0;

	UPROPERTY()
	TObjectPtr<AActor> Holder;
};

USTRUCT()
struct FNetSlots : public FFastArraySerializer
{
	GENERATED_BODY()

	bool NetDeltaSerialize(FNetDeltaSerializeInfo& Info)
	{
		return FastArrayDeltaSerialize<FNetSlot, FNetSlots>(Items, Info, *this);
	}

	void Add(int32 Count)
	{
		Items.AddDefaulted_GetRef().Count = Count;
		MarkItemDirty(Items.Last());
	}

	UPROPERTY()
	TArray<FNetSlot> Items;

	FString Events;
};

template <>
struct TStructOpsTypeTraits<FNetSlots> : TStructOpsTypeTraitsBase2<FNetSlots>
{
	enum
	{
		WithNetDeltaSerializer = true,
	};
};

UCLASS()
class UNetItem : public UObject
{
	GENERATED_BODY()

public:
	virtual bool IsSupportedForNetworking() const override { return true; }

	UPROPERTY(Replicated)
	int32 Charges = 0;
};

UCLASS()
class UNetPart : public USceneComponent
{
	GENERATED_BODY()

public:
	UNetPart() { SetIsReplicatedByDefault(true); }

	UFUNCTION(Server, Reliable)
	void ServerSetLevel(int32 NewLevel);

	UPROPERTY(Replicated)
	int32 Level = 0;
};

UCLASS()
class ANetProbe : public AActor, public INetMarked
{
	GENERATED_BODY()

public:
	ANetProbe();

	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override;
	virtual bool ReplicateSubobjects(UActorChannel* Channel, FOutBunch* Bunch, FReplicationFlags* RepFlags) override;
	virtual void TornOff() override { Events += "Torn "; }

	UFUNCTION()
	void OnRep_Health(int32 Old) { Events.Appendf("%d>%d ", Old, Health); }

	UFUNCTION()
	void OnRep_Friend() { Events += Friend ? "Friend " : "Alone "; }

	UFUNCTION()
	void OnRep_Kinds() { ++NumKindsNotices; }

	UFUNCTION()
	void OnRep_Always() { Events += "Always "; }

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerNote(int32 Number);

	UFUNCTION(Server, Reliable)
	void ServerKinds(const FNetKinds& Value);

	UFUNCTION(Server, Unreliable)
	void ServerBlob(const TArray<uint8>& Blob);

	UFUNCTION(Client, Reliable)
	void ClientNote(int32 Number);

	UFUNCTION(NetMulticast, Reliable)
	void MulticastMeet(AActor* Other);

	UFUNCTION(NetMulticast, Unreliable)
	void MulticastBlob(const TArray<uint8>& Blob);

	UFUNCTION(Server, Reliable)
	void ServerName(FName Name);

	UFUNCTION(Server, Reliable)
	void ServerSay(const FText& Text, APawn* Listener);

	// clang-format off
	UPROPERTY(ReplicatedUsing = OnRep_Health) int32 Health = 100;
	UPROPERTY(ReplicatedUsing = OnRep_Friend) TObjectPtr<AActor> Friend;
	UPROPERTY(ReplicatedUsing = OnRep_Kinds) FNetKinds Kinds;
	UPROPERTY(ReplicatedUsing = OnRep_Always) int32 Always = 0;
	UPROPERTY(Replicated) FVector_NetQuantize10 Aim;
	UPROPERTY(Replicated) int32 Initial = 0;
	UPROPERTY(Replicated) int32 ForOwner = 0;
	UPROPERTY(Replicated) int32 ForOthers = 0;
	UPROPERTY(Replicated) int32 Gated = 0;
	UPROPERTY(Replicated) int32 Never = 0;
	UPROPERTY(Replicated) TMap<int32, int32> Unlisted;
	UPROPERTY(Replicated) FNetSlots Slots;
	UPROPERTY(Replicated) TObjectPtr<UNetItem> Item;
	UPROPERTY() TObjectPtr<UNetItem> OwnersItem;
	UPROPERTY() TObjectPtr<UNetPart> Part;
	// clang-format on

	bool bGateOpen = false;
	int32 NumComparisons = 0;
	int32 NumKindsNotices = 0;
	FString Events;
	TArray<int32> Notes;

	/** For what a probe hears just before it is destroyed. */
	static inline int32 NumMeetingsOnClients = 0;

protected:
	virtual void BeginPlay() override;
};

UCLASS()
class UNetService : public UOnlineSession
{
	GENERATED_BODY()

public:
	virtual void RegisterOnlineDelegates() override { Events += "Register "; }
	virtual void StartOnlineSession(FName Name) override { Events += "Start:" + Name.ToString() + " "; }
	virtual void HandleDisconnect(UWorld* /*World*/, UNetDriver* /*Driver*/) override { Events += "Lost "; }

	FString Events;
};

UCLASS()
class UNetInstance : public UGameInstance
{
	GENERATED_BODY()

public:
	virtual TSubclassOf<UOnlineSession> GetOnlineSessionClass() override { return UNetService::StaticClass(); }
};

UCLASS()
class UNetPlayer : public ULocalPlayer
{
	GENERATED_BODY()

public:
	virtual void InitOnlineSession() override { ++NumOnlineInits; }
	virtual FUniqueNetIdRepl GetPreferredUniqueNetId() const override { return {"service:7"}; }

	int32 NumOnlineInits = 0;
};

/** Refuses ?Banned, and with ?Seamless travels so. */
UCLASS()
class ANetMode : public AGameMode
{
	GENERATED_BODY()

public:
	virtual void InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage) override;
	virtual void PreLogin(const FString& Options, const FString& Address, const FUniqueNetIdRepl& UniqueId,
		FString& ErrorMessage) override;
	virtual void PostLogin(APlayerController* NewPlayer) override;
	virtual void Logout(AController* Exiting) override;

	FString Events;
};
