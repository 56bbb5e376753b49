#include "Engine/CollisionProfile.h"

#include "Collision/WorldCollisionState.h"
#include "Misc/ConfigCacheIni.h"
#include "Misc/Suggestion.h"
#include "PhysicsEngine/BodyInstance.h"

const FName UCollisionProfile::NoCollision_ProfileName(TEXT("NoCollision"));
const FName UCollisionProfile::BlockAll_ProfileName(TEXT("BlockAll"));
const FName UCollisionProfile::BlockAllDynamic_ProfileName(TEXT("BlockAllDynamic"));
const FName UCollisionProfile::PhysicsActor_ProfileName(TEXT("PhysicsActor"));
const FName UCollisionProfile::Pawn_ProfileName(TEXT("Pawn"));
const FName UCollisionProfile::Vehicle_ProfileName(TEXT("Vehicle"));
const FName UCollisionProfile::DefaultProjectile_ProfileName(TEXT("DefaultProjectile"));
const FName UCollisionProfile::CustomCollisionProfileName(TEXT("Custom"));

/** Logs a fault of the settings, at the last line of the keys that mentions the name. */
static void ReportSetting(std::initializer_list<const TCHAR*> Keys, FName Mentioned, const FString& Problem)
{
	const TCHAR* Section = TEXT("/Script/Engine.CollisionProfile");
	FString Place = Section;
	for (const TCHAR* Key : Keys)
	{
		for (const FIniEntry& Entry : GConfig->FindEntries(Section, Key, GEngineIni))
		{
			Place = Entry.Value.Contains(Mentioned.ToString()) ? Entry.GetPlace() : Place;
		}
	}
	UE_LOG(LogCollision, Warning, TEXT("%s: %s"), *Place, *Problem);
}

static FName Redirected(FName Name, const TArray<FRedirector>& Redirects)
{
	const FRedirector* Found = Redirects.FindByPredicate([Name](const FRedirector& It) { return It.OldName == Name; });
	return Found ? Found->NewName : Name;
}

UCollisionProfile* UCollisionProfile::Get()
{
	auto* Settings = GetMutableDefault<UCollisionProfile>();
	if (Settings->Resolved.IsEmpty())
	{
		Settings->Resolve();
	}
	return Settings;
}

void UCollisionProfile::PostReloadConfig(FProperty* Property)
{
	Super::PostReloadConfig(Property);
	Resolve();
}

void UCollisionProfile::Resolve()
{
	++NumResolves;
	ResolveChannels();
	Resolved.Reset();
	AddBuiltInProfiles();
	for (const FCollisionResponseTemplate& Profile : Profiles)
	{
		AddProfile(Profile);
	}
	for (const FCustomProfile& Edit : EditProfiles)
	{
		if (const int32 Index = IndexOfProfile(Edit.Name); Index != INDEX_NONE)
		{
			ApplyResponses(Resolved[Index], Edit.CustomResponses);
		}
		else
		{
			ReportSetting({TEXT("EditProfiles")}, Edit.Name,
				FString::Printf(TEXT("there is no profile '%s' to edit."), *Edit.Name.ToString()));
		}
	}
}

void UCollisionProfile::ResolveChannels()
{
	ChannelNames = {TEXT("WorldStatic"), TEXT("WorldDynamic"), TEXT("Pawn"), TEXT("Visibility"), TEXT("Camera"),
		TEXT("PhysicsBody"), TEXT("Vehicle"), TEXT("Destructible")};
	ChannelNames.SetNum(ECC_MAX);
	ObjectChannels = {ECC_WorldStatic, ECC_WorldDynamic, ECC_Pawn, ECC_PhysicsBody, ECC_Vehicle, ECC_Destructible};
	TraceChannels = {ECC_Visibility, ECC_Camera};
	StaticObjects = ECC_WorldStatic;
	DefaultResponses = ECR_Block;
	for (const FCustomChannelSetup& Setup : DefaultChannelResponses)
	{
		const ECollisionChannel Channel = Setup.Channel;
		if (Channel < ECC_GameTraceChannel1 || Channel >= ECC_MAX || !ChannelNames[Channel].IsNone()
			|| ChannelNames.Contains(Setup.Name))
		{
			ReportSetting({TEXT("DefaultChannelResponses")}, Setup.Name,
				FString::Printf(TEXT("the channel '%s' is left out. It needs a Name of its own, and a Channel of its "
									 "own from ECC_GameTraceChannel1 to ECC_GameTraceChannel18."),
					*Setup.Name.ToString()));
			continue;
		}
		ChannelNames[Channel] = Setup.Name;
		DefaultResponses.SetResponse(Channel, Setup.DefaultResponse);
		(Setup.bTraceType ? TraceChannels : ObjectChannels).Add(Channel);
		if (Setup.bStaticObject)
		{
			StaticObjects.AddObjectTypesToQuery(Channel);
		}
	}
	ObjectChannels.Sort();
	TraceChannels.Sort();
}

void UCollisionProfile::AddBuiltInProfiles()
{
	using namespace ECollisionEnabled;
	struct FBuiltIn
	{
		const TCHAR* Name;
		Type Enabled;
		ECollisionChannel ObjectType;

		/** Block, Overlap or Ignore, for each of the first eight channels. */
		const char* Responses;
	};
	static constexpr FBuiltIn BuiltIns[] = {
		{TEXT("NoCollision"), NoCollision, ECC_WorldStatic, "BBBIIBBB"},
		{TEXT("BlockAll"), QueryAndPhysics, ECC_WorldStatic, "BBBBBBBB"},
		{TEXT("OverlapAll"), QueryOnly, ECC_WorldStatic, "OOOOOOOO"},
		{TEXT("BlockAllDynamic"), QueryAndPhysics, ECC_WorldDynamic, "BBBBBBBB"},
		{TEXT("OverlapAllDynamic"), QueryOnly, ECC_WorldDynamic, "OOOOOOOO"},
		{TEXT("IgnoreOnlyPawn"), QueryOnly, ECC_WorldDynamic, "BBIBBBIB"},
		{TEXT("OverlapOnlyPawn"), QueryOnly, ECC_WorldDynamic, "BBOBIBOB"},
		{TEXT("Pawn"), QueryAndPhysics, ECC_Pawn, "BBBIBBBB"},
		{TEXT("Spectator"), QueryOnly, ECC_Pawn, "BIIIIIII"},
		{TEXT("CharacterMesh"), QueryOnly, ECC_Pawn, "BBIIBBIB"},
		{TEXT("PhysicsActor"), QueryAndPhysics, ECC_PhysicsBody, "BBBBBBBB"},
		{TEXT("Destructible"), QueryAndPhysics, ECC_Destructible, "BBBBBBBB"},
		{TEXT("InvisibleWall"), QueryAndPhysics, ECC_WorldStatic, "BBBIBBBB"},
		{TEXT("InvisibleWallDynamic"), QueryAndPhysics, ECC_WorldDynamic, "BBBIBBBB"},
		{TEXT("Trigger"), QueryOnly, ECC_WorldDynamic, "OOOIOOOO"},
		{TEXT("Ragdoll"), QueryAndPhysics, ECC_PhysicsBody, "BBIIBBBB"},
		{TEXT("Vehicle"), QueryAndPhysics, ECC_Vehicle, "BBBBBBBB"},
		{TEXT("UI"), QueryOnly, ECC_WorldDynamic, "OOOBOOOO"},
		{TEXT("DefaultProjectile"), QueryAndPhysics, ECC_WorldDynamic, "BBBBBBBB"},
	};
	for (const FBuiltIn& BuiltIn : BuiltIns)
	{
		FCollisionResponseTemplate& Profile = Resolved.AddDefaulted_GetRef();
		Profile.Name = BuiltIn.Name;
		Profile.CollisionEnabled = BuiltIn.Enabled;
		Profile.ObjectType = BuiltIn.ObjectType;
		Profile.ObjectTypeName = ChannelNames[BuiltIn.ObjectType];
		Profile.ResponseToChannels = DefaultResponses;
		for (int32 Channel = 0; Channel <= ECC_Destructible; ++Channel)
		{
			const char Letter = BuiltIn.Responses[Channel];
			Profile.ResponseToChannels.EnumArray[Channel] =
				Letter == 'B' ? ECR_Block : (Letter == 'O' ? ECR_Overlap : ECR_Ignore);
		}
	}
}

void UCollisionProfile::AddProfile(FCollisionResponseTemplate Profile)
{
	const ECollisionChannel Type = FindChannel(Profile.ObjectTypeName, Profile.Name);
	Profile.ObjectType = Type == ECC_MAX ? ECC_WorldStatic : Type;
	Profile.ResponseToChannels = DefaultResponses;
	ApplyResponses(Profile, Profile.CustomResponses);
	Resolved.RemoveAll([&](const FCollisionResponseTemplate& It) { return It.Name == Profile.Name; });
	Resolved.Add(MoveTemp(Profile));
}

void UCollisionProfile::ApplyResponses(
	FCollisionResponseTemplate& Profile, const TArray<FResponseChannel>& Responses) const
{
	for (const FResponseChannel& Response : Responses)
	{
		Profile.ResponseToChannels.SetResponse(FindChannel(Response.Channel, Profile.Name), Response.Response);
	}
}

ECollisionChannel UCollisionProfile::FindChannel(FName ChannelName, FName ProfileName) const
{
	const int32 Index = ReturnContainerIndexFromChannelName(ChannelName);
	if (Index == INDEX_NONE && !ChannelName.IsNone())
	{
		ReportSetting({TEXT("Profiles"), TEXT("EditProfiles")}, ChannelName,
			FString::Printf(TEXT("the profile '%s' names the channel '%s', which does not exist.%s"),
				*ProfileName.ToString(), *ChannelName.ToString(),
				*ZConstruct::Detail::DidYouMean(ChannelName.ToString(), ChannelNames)));
	}
	return Index == INDEX_NONE ? ECC_MAX : static_cast<ECollisionChannel>(Index);
}

FName UCollisionProfile::ReturnChannelNameFromContainerIndex(int32 Index) const
{
	return ChannelNames.IsValidIndex(Index) ? ChannelNames[Index] : FName();
}

int32 UCollisionProfile::ReturnContainerIndexFromChannelName(FName ChannelName) const
{
	const FName Current =
		ChannelNames.Contains(ChannelName) ? ChannelName : Redirected(ChannelName, CollisionChannelRedirects);
	return Current.IsNone() ? INDEX_NONE : ChannelNames.Find(Current);
}

int32 UCollisionProfile::IndexOfProfile(FName ProfileName) const
{
	const auto IndexOf = [this](FName Name)
	{ return Resolved.IndexOfByPredicate([Name](const FCollisionResponseTemplate& It) { return It.Name == Name; }); };
	const int32 Index = IndexOf(ProfileName);
	return Index != INDEX_NONE ? Index : IndexOf(Redirected(ProfileName, ProfileRedirects));
}

const FCollisionResponseTemplate* UCollisionProfile::FindProfile(FName ProfileName, const UObject* User) const
{
	const FCollisionResponseTemplate* Found = GetProfileByIndex(IndexOfProfile(ProfileName));
	if (!Found)
	{
		TArray<FName> Names;
		for (const FCollisionResponseTemplate& Profile : Resolved)
		{
			Names.Add(Profile.Name);
		}
		UE_LOG(LogCollision, Warning, TEXT("%s names the collision profile '%s', which does not exist.%s"),
			User ? *User->GetPathName() : TEXT("A query"), *ProfileName.ToString(),
			*ZConstruct::Detail::DidYouMean(ProfileName.ToString(), Names));
	}
	return Found;
}

bool UCollisionProfile::GetProfileTemplate(FName ProfileName, FCollisionResponseTemplate& OutProfile) const
{
	const FCollisionResponseTemplate* Found = GetProfileByIndex(IndexOfProfile(ProfileName));
	if (Found)
	{
		OutProfile = *Found;
	}
	return Found != nullptr;
}

bool UCollisionProfile::GetChannelAndResponseParams(
	FName ProfileName, ECollisionChannel& OutChannel, FCollisionResponseParams& OutResponses)
{
	const FCollisionResponseTemplate* Found = Get()->FindProfile(ProfileName);
	if (Found)
	{
		OutChannel = Found->ObjectType;
		OutResponses = Found->ResponseToChannels;
	}
	return Found != nullptr;
}

const FCollisionResponseContainer& FCollisionResponseContainer::GetDefaultResponseContainer()
{
	return UCollisionProfile::Get()->DefaultResponses;
}

ECollisionChannel UEngineTypes::ConvertToCollisionChannel(ETraceTypeQuery TraceType)
{
	const TArray<ECollisionChannel>& Channels = UCollisionProfile::Get()->TraceChannels;
	return Channels.IsValidIndex(TraceType) ? Channels[TraceType] : ECC_MAX;
}

ECollisionChannel UEngineTypes::ConvertToCollisionChannel(EObjectTypeQuery ObjectType)
{
	const TArray<ECollisionChannel>& Channels = UCollisionProfile::Get()->ObjectChannels;
	return Channels.IsValidIndex(ObjectType) ? Channels[ObjectType] : ECC_MAX;
}

EObjectTypeQuery UEngineTypes::ConvertToObjectType(ECollisionChannel Channel)
{
	const int32 Index = UCollisionProfile::Get()->ObjectChannels.Find(Channel);
	return Index == INDEX_NONE ? ObjectTypeQuery_MAX : static_cast<EObjectTypeQuery>(Index);
}

ETraceTypeQuery UEngineTypes::ConvertToTraceType(ECollisionChannel Channel)
{
	const int32 Index = UCollisionProfile::Get()->TraceChannels.Find(Channel);
	return Index == INDEX_NONE ? TraceTypeQuery_MAX : static_cast<ETraceTypeQuery>(Index);
}
