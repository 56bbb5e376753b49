#include "SaveFixtures.h"

#include "UObject/ObjectSaveContext.h"

const FGuid USaveCustom::VersionKey(1, 2, 3, 4);
static const FCustomVersionRegistration GRegisterCustomVersion(FGuid(1, 2, 3, 4), 2, "Custom");

void USaveNode::PreSave(FObjectPreSaveContext SaveContext)
{
	Super::PreSave(SaveContext);
	++NumPreSaves;
}

void USaveNode::PostLoad()
{
	Super::PostLoad();
	if (GetFName() == "Collects")
	{
		CollectGarbage(RF_NoFlags);
	}
	NextValueAtPostLoad = Next ? Next->Value : 0;
	if (HasAnyFlags(RF_Public) || GetOuter()->HasAnyFlags(RF_Standalone))
	{
		PostLoads = PostLoads.Right(100) + GetName() + " ";
	}
}

USaveActor::USaveActor()
{
	Body = CreateDefaultSubobject<USavePart>("Body");
	Body->Size = 10;
	Hat = CreateDefaultSubobject<USavePart>("Hat");
	Hat->AttachedTo = Body;
}

void USaveCustom::Serialize(FArchive& Archive)
{
	Archive.UsingCustomVersion(VersionKey);
	Archive << Before;
	Super::Serialize(Archive);
	if (Archive.CustomVer(VersionKey) >= 2)
	{
		Archive << After << Secret;
	}
}

void USaveCustom::PostLoad()
{
	Super::PostLoad();
	VersionAtPostLoad = GetLinkerCustomVersion(VersionKey);
}
