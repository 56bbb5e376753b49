#pragma once

#include "Engine/Player.h"
#include "Engine/URL.h"
#include "GameFramework/OnlineReplStructs.h"
#include "Subsystems/LocalPlayerSubsystem.h"

#include "LocalPlayer.generated.h"

class UGameInstance;
class UGameViewportClient;

/** A player at this machine. Make one with UGameInstance::CreateLocalPlayer. */
UCLASS()
class ENGINE_API ULocalPlayer : public UPlayer
{
	GENERATED_BODY()

public:
	UGameInstance* GetGameInstance() const;

	/** Which device's input it gets. */
	int32 GetControllerId() const { return ControllerId; }
	bool IsPrimaryPlayer() const;

	virtual void PlayerAdded(UGameViewportClient* InViewportClient, int32 InControllerId);
	virtual void PlayerRemoved();
	virtual void ReceivedPlayerController(APlayerController* NewController);

	/** Logs in to the world with the URL's options. A client asks its server, and gets the controller later. */
	virtual bool SpawnPlayActor(const FString& URL, FString& OutError, UWorld* InWorld);

	/** The name to log in with if the URL has none, and further options, separated by question marks. */
	virtual FString GetNickname() const { return {}; }
	virtual FString GetGameLoginOptions() const { return {}; }
	virtual FUniqueNetIdRepl GetPreferredUniqueNetId() const { return {}; }

	/** Runs whenever it gets a controller, for a subclass that works with an online service. */
	virtual void InitOnlineSession() {}

	/** After the player's own objects, the command goes to the viewport client. */
	virtual bool Exec(UWorld* InWorld, const TCHAR* Command, FOutputDevice& Output) override;

	ULocalPlayerSubsystem* GetSubsystemBase(TSubclassOf<ULocalPlayerSubsystem> Class) const
	{
		return static_cast<ULocalPlayerSubsystem*>(Subsystems.GetSubsystem(Class));
	}

	template <class T>
	T* GetSubsystem() const
	{
		return static_cast<T*>(Subsystems.GetSubsystem(T::StaticClass()));
	}

	template <class T>
	static T* GetSubsystem(const ULocalPlayer* Player)
	{
		return Player ? Player->GetSubsystem<T>() : nullptr;
	}

	UPROPERTY(Transient)
	TObjectPtr<UGameViewportClient> ViewportClient;

private:
	friend class UEngine;

	FURL MakeLoginURL(const FURL& Given) const;

	int32 ControllerId = INDEX_NONE;

	UPROPERTY(Transient)
	FSubsystemCollectionBase Subsystems;
};
