#pragma once

#include "CollisionQueryParams.h"

#include "CollisionProfile.generated.h"

/** A response to a channel, by the channel's name. */
USTRUCT()
struct FResponseChannel
{
	GENERATED_BODY()

	UPROPERTY()
	FName Channel;

	UPROPERTY()
	TEnumAsByte<ECollisionResponse> Response = ECR_Block;
};

/** A named set of collision settings. */
USTRUCT()
struct FCollisionResponseTemplate
{
	GENERATED_BODY()

	UPROPERTY()
	FName Name;

	UPROPERTY()
	TEnumAsByte<ECollisionEnabled::Type> CollisionEnabled = ECollisionEnabled::NoCollision;

	UPROPERTY()
	FName ObjectTypeName;

	/** Where it differs from each channel's default response. */
	UPROPERTY()
	TArray<FResponseChannel> CustomResponses;

	/** These two are metadata only. */
	UPROPERTY()
	FString HelpMessage;

	UPROPERTY()
	bool bCanModify = true;

	/** Worked out from the names above. */
	TEnumAsByte<ECollisionChannel> ObjectType = ECC_WorldStatic;
	FCollisionResponseContainer ResponseToChannels;
};

/** Sets up one of the game's channels. */
USTRUCT()
struct FCustomChannelSetup
{
	GENERATED_BODY()

	UPROPERTY()
	TEnumAsByte<ECollisionChannel> Channel = ECC_WorldStatic;

	UPROPERTY()
	FName Name;

	UPROPERTY()
	TEnumAsByte<ECollisionResponse> DefaultResponse = ECR_Block;

	UPROPERTY()
	bool bTraceType = false;

	UPROPERTY()
	bool bStaticObject = false;
};

/** Changes some responses of a profile. */
USTRUCT()
struct FCustomProfile
{
	GENERATED_BODY()

	UPROPERTY()
	FName Name;

	UPROPERTY()
	TArray<FResponseChannel> CustomResponses;
};

/** A profile's or a channel's former name. */
USTRUCT()
struct FRedirector
{
	GENERATED_BODY()

	UPROPERTY()
	FName OldName;

	UPROPERTY()
	FName NewName;
};

/** The channels and profiles: the built-in ones, and those of [/Script/Engine.CollisionProfile]. */
UCLASS(Config = Engine, DefaultConfig)
class ENGINE_API UCollisionProfile : public UObject
{
	GENERATED_BODY()

public:
	static UCollisionProfile* Get();

	/** Null, with a warning that suggests a name, if there is none. The warning names User. */
	const FCollisionResponseTemplate* FindProfile(FName ProfileName, const UObject* User = nullptr) const;
	bool GetProfileTemplate(FName ProfileName, FCollisionResponseTemplate& OutProfile) const;
	int32 GetNumOfProfiles() const { return Resolved.Num(); }
	const FCollisionResponseTemplate* GetProfileByIndex(int32 Index) const
	{
		return Resolved.IsValidIndex(Index) ? &Resolved[Index] : nullptr;
	}
	static bool GetChannelAndResponseParams(
		FName ProfileName, ECollisionChannel& OutChannel, FCollisionResponseParams& OutResponses);

	/** A container index is a channel's value. */
	FName ReturnChannelNameFromContainerIndex(int32 Index) const;
	int32 ReturnContainerIndexFromChannelName(FName ChannelName) const;

	virtual void PostReloadConfig(FProperty* Property) override;

	static const FName NoCollision_ProfileName;
	static const FName BlockAll_ProfileName;
	static const FName BlockAllDynamic_ProfileName;
	static const FName PhysicsActor_ProfileName;
	static const FName Pawn_ProfileName;
	static const FName Vehicle_ProfileName;
	static const FName DefaultProjectile_ProfileName;

	/** The name of settings that are no profile's. */
	static const FName CustomCollisionProfileName;

private:
	friend class UEngineTypes;
	friend struct FBodyInstance;
	friend struct FCollisionObjectQueryParams;
	friend struct FCollisionResponseContainer;

	void Resolve();
	void ResolveChannels();
	void AddBuiltInProfiles();
	void AddProfile(FCollisionResponseTemplate Profile);
	void ApplyResponses(FCollisionResponseTemplate& Profile, const TArray<FResponseChannel>& Responses) const;
	ECollisionChannel FindChannel(FName ChannelName, FName ProfileName) const;
	int32 IndexOfProfile(FName ProfileName) const;

	int32 NumResolves = 0;
	TArray<FCollisionResponseTemplate> Resolved;
	TArray<FName> ChannelNames;
	TArray<ECollisionChannel> ObjectChannels;
	TArray<ECollisionChannel> TraceChannels;
	FCollisionObjectQueryParams StaticObjects;
	FCollisionResponseContainer DefaultResponses;

	UPROPERTY(GlobalConfig)
	TArray<FCollisionResponseTemplate> Profiles;

	UPROPERTY(GlobalConfig)
	TArray<FCustomChannelSetup> DefaultChannelResponses;

	UPROPERTY(GlobalConfig)
	TArray<FCustomProfile> EditProfiles;

	UPROPERTY(GlobalConfig)
	TArray<FRedirector> ProfileRedirects;

	UPROPERTY(GlobalConfig)
	TArray<FRedirector> CollisionChannelRedirects;
};
