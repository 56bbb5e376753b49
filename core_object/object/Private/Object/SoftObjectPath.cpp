#include "UObject/SoftObjectPtr.h"

#include "UObject/Package.h"

FTopLevelAssetPath::FTopLevelAssetPath(const UObject* Object)
{
	if (Object && !Object->GetOuter())
	{
		PackageName = Object->GetFName();
	}
	else if (Object && !Object->GetOuter()->GetOuter())
	{
		*this = FTopLevelAssetPath(Object->GetOuter()->GetFName(), Object->GetFName());
	}
}

bool FTopLevelAssetPath::TrySetPath(FStringView Path)
{
	Reset();
	int32 Dot = INDEX_NONE;
	const FStringView Package = Path.FindChar('.', Dot) ? Path.Left(Dot) : Path;
	const FStringView Asset = Path.RightChop(Package.Len() + 1);
	if (!Package.StartsWith('/') || Path.Contains(TEXT(":")) || (Dot != INDEX_NONE && Asset.IsEmpty()))
	{
		return false;
	}
	*this = FTopLevelAssetPath(FName(Package), FName(Asset));
	return true;
}

FString FTopLevelAssetPath::ToString() const
{
	if (IsNull())
	{
		return {};
	}
	return AssetName.IsNone() ? PackageName.ToString() : PackageName.ToString() + TEXT(".") + AssetName.ToString();
}

FSoftObjectPath::FSoftObjectPath(const UObject* Object)
{
	if (Object)
	{
		const UObject* Asset = Object->GetOutermostObject();
		AssetPath = FTopLevelAssetPath(Asset);
		SubPathString = Asset == Object ? FString() : Object->GetPathName(Asset);
	}
}

bool FSoftObjectPath::SetPath(FStringView Path)
{
	Path = Path.TrimStartAndEnd();
	if (int32 Quote = 0; Path.EndsWith('\'') && Path.FindChar('\'', Quote))
	{
		Path = Path.RightChop(Quote + 1).LeftChop(1);
	}
	int32 Colon = INDEX_NONE;
	const FStringView Asset = Path.FindChar(':', Colon) ? Path.Left(Colon) : Path;
	const bool bParsed = AssetPath.TrySetPath(Asset);
	const bool bNone = Path.IsEmpty() || Path == TEXT("None");
	SubPathString = bParsed ? FString(Path.RightChop(Asset.Len() + 1)) : FString();
	return bParsed || bNone;
}

FString FSoftObjectPath::ToString() const
{
	return IsSubobject() ? AssetPath.ToString() + TEXT(":") + SubPathString : AssetPath.ToString();
}

UObject* FSoftObjectPath::ResolveObject() const
{
	return IsNull() ? nullptr : StaticFindObject(nullptr, nullptr, ToString());
}

UClass* FSoftClassPath::ResolveClass() const
{
	return Cast<UClass>(ResolveObject());
}

UObject* FSoftObjectPtr::Get() const
{
	UObject* Object = Found.Get();
	if (!Object && !IsNull())
	{
		Object = Path.ResolveObject();
		Found = Object;
	}
	return Object;
}
