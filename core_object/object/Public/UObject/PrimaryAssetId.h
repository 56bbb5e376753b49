#pragma once

#include "Containers/UnrealString.h"
#include "UObject/NameTypes.h"
#include "UObject/StructOps.h"

/** A kind of asset that the asset manager lists, such as "Weapon". It converts to and from FName. */
struct COREUOBJECT_API FPrimaryAssetType
{
	FPrimaryAssetType() = default;
	FPrimaryAssetType(FName InName)
		: Name(InName)
	{
	}
	FPrimaryAssetType(const TCHAR* InName)
		: Name(InName)
	{
	}

	operator FName() const { return Name; }
	FName GetName() const { return Name; }
	bool IsValid() const { return !Name.IsNone(); }
	FString ToString() const { return Name.ToString(); }

	bool operator==(const FPrimaryAssetType& Other) const = default;
	bool operator==(FName Other) const { return Name == Other; }
	bool operator==(const TCHAR* Other) const { return Name == FName(Other); }
	friend uint32 GetTypeHash(const FPrimaryAssetType& Type) { return GetTypeHash(Type.Name); }

	bool ExportTextItem(FString& Out, const FPrimaryAssetType&, UObject*, int32, UObject*) const;
	bool ImportTextItem(const TCHAR*& Buffer, int32, UObject*, FOutputDevice*);

	FName Name;
};

/** Names an asset wherever its file is. As text it is "Weapon:Sword". */
struct COREUOBJECT_API FPrimaryAssetId
{
	FPrimaryAssetId() = default;
	FPrimaryAssetId(FPrimaryAssetType InType, FName InName)
		: PrimaryAssetType(InType)
		, PrimaryAssetName(InName)
	{
	}
	explicit FPrimaryAssetId(const FString& Text) { *this = FromString(Text); }

	/** Not valid unless the text has a type, a colon and a name. */
	static FPrimaryAssetId FromString(const FString& Text);
	static FPrimaryAssetId ParseTypeAndName(const FString& Text) { return FromString(Text); }

	bool IsValid() const { return PrimaryAssetType.IsValid() && !PrimaryAssetName.IsNone(); }
	FString ToString() const;

	bool operator==(const FPrimaryAssetId& Other) const = default;
	friend uint32 GetTypeHash(const FPrimaryAssetId& Id)
	{
		return HashCombine(GetTypeHash(Id.PrimaryAssetType), GetTypeHash(Id.PrimaryAssetName));
	}

	bool ExportTextItem(FString& Out, const FPrimaryAssetId&, UObject*, int32, UObject*) const;
	bool ImportTextItem(const TCHAR*& Buffer, int32, UObject*, FOutputDevice*);

	FPrimaryAssetType PrimaryAssetType;
	FName PrimaryAssetName;
};

template <>
struct TStructOpsTypeTraits<FPrimaryAssetType> : TStructOpsTypeTraitsBase2<FPrimaryAssetType>
{
	enum
	{
		WithExportTextItem = true,
		WithImportTextItem = true,
	};
};

template <>
struct TStructOpsTypeTraits<FPrimaryAssetId> : TStructOpsTypeTraitsBase2<FPrimaryAssetId>
{
	enum
	{
		WithExportTextItem = true,
		WithImportTextItem = true,
	};
};
