#pragma once

#include "GameFramework/Info.h"
#include "GameFramework/OnlineReplStructs.h"

#include "PlayerState.generated.h"

class AController;
class APawn;
class APlayerController;

/** What everyone may know of one player. Its controller spawns it, and it joins the game state's PlayerArray. */
UCLASS(BlueprintType, Blueprintable)
class ENGINE_API APlayerState : public AInfo
{
	GENERATED_BODY()

public:
	APlayerState(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	virtual FString GetPlayerName() const { return PlayerNamePrivate; }
	virtual void SetPlayerName(const FString& Name) { PlayerNamePrivate = Name; }
	int32 GetPlayerId() const { return PlayerId; }
	void SetPlayerId(int32 Id) { PlayerId = Id; }
	float GetScore() const { return Score; }
	void SetScore(float NewScore) { Score = NewScore; }
	const FUniqueNetIdRepl& GetUniqueId() const { return UniqueId; }
	void SetUniqueId(const FUniqueNetIdRepl& Id)
	{
		UniqueId = Id;
		UniqueIdText = Id.Id;
	}
	bool IsABot() const { return bIsABot; }
	bool IsSpectator() const { return bIsSpectator; }
	void SetIsSpectator(bool bSpectator) { bIsSpectator = bSpectator; }
	bool IsOnlyASpectator() const { return bOnlySpectator; }
	void SetIsOnlyASpectator(bool bOnly) { bOnlySpectator = bOnly; }

	APawn* GetPawn() const;

	template <class T>
	T* GetPawn() const
	{
		return Cast<T>(GetPawn());
	}

	AController* GetOwningController() const;
	APlayerController* GetPlayerController() const;

	/** Hands what should survive seamless travel to the player's next state. Override it for your own values. */
	virtual void CopyProperties(APlayerState* NewState);
	virtual void Reset() override { Score = 0; }

	/** The round trip. Clients have it in steps of four milliseconds, up to a second. */
	float GetPingInMilliseconds() const { return ExactPing > 0 ? ExactPing : CompressedPing * 4.0f; }
	uint8 GetCompressedPing() const { return CompressedPing; }
	virtual void UpdatePing(float Seconds);

	UFUNCTION()
	virtual void OnRep_PlayerName() {}

	UFUNCTION()
	virtual void OnRep_PlayerId() {}

	UFUNCTION()
	virtual void OnRep_Score() {}

	UFUNCTION()
	virtual void OnRep_UniqueId() { UniqueId.Id = UniqueIdText; }

	/** On the server only. */
	float ExactPing = 0;

	virtual void PostInitializeComponents() override;
	virtual void Destroyed() override;

private:
	friend class APawn;

	FUniqueNetIdRepl UniqueId;

	/** For a machine that lacks the controller. */
	TWeakObjectPtr<APawn> LastPawn;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_UniqueId)
	FString UniqueIdText;

	UPROPERTY(Transient, Replicated)
	uint8 CompressedPing = 0;

	UPROPERTY(ReplicatedUsing = OnRep_PlayerName)
	FString PlayerNamePrivate;

	UPROPERTY(ReplicatedUsing = OnRep_PlayerId)
	int32 PlayerId = 0;

	UPROPERTY(ReplicatedUsing = OnRep_Score)
	float Score = 0;

	UPROPERTY(Replicated)
	bool bIsABot = false;

	UPROPERTY(Replicated)
	bool bIsSpectator = false;

	UPROPERTY(Replicated)
	bool bOnlySpectator = false;
};
