#pragma once

#include "Containers/UnrealString.h"
#include "UObject/NameTypes.h"
#include "UObject/ObjectFwd.h"
#include "UObject/ObjectPtr.h"

namespace ZConstruct::Detail
{
struct FIntrinsicAccess;
}

/** The path of a package, or of an object directly in one: "/Game/Items.Sword". */
struct COREUOBJECT_API FTopLevelAssetPath
{
	FTopLevelAssetPath() = default;
	FTopLevelAssetPath(FName InPackageName, FName InAssetName)
		: PackageName(InPackageName)
		, AssetName(InAssetName)
	{
	}
	explicit FTopLevelAssetPath(FStringView Path) { TrySetPath(Path); }
	explicit FTopLevelAssetPath(const UObject* Object);

	/** Becomes null, and returns false, unless Path has the form above. */
	bool TrySetPath(FStringView Path);

	FName GetPackageName() const { return PackageName; }
	FName GetAssetName() const { return AssetName; }
	bool IsValid() const { return !PackageName.IsNone(); }
	bool IsNull() const { return !IsValid(); }
	void Reset() { *this = FTopLevelAssetPath(); }
	FString ToString() const;

	bool operator==(const FTopLevelAssetPath& Other) const = default;
	friend uint32 GetTypeHash(const FTopLevelAssetPath& Path)
	{
		return HashCombine(GetTypeHash(Path.PackageName), GetTypeHash(Path.AssetName));
	}

private:
	friend struct ZConstruct::Detail::FIntrinsicAccess;

	FName PackageName;
	FName AssetName;
};

/** Names an object that need not be in memory: "/Game/Items.Sword" or "/Game/Items.Sword:Gem". */
struct COREUOBJECT_API FSoftObjectPath
{
	FSoftObjectPath() = default;
	FSoftObjectPath(std::nullptr_t) {}
	FSoftObjectPath(const FString& Path) { SetPath(Path); }
	FSoftObjectPath(const TCHAR* Path) { SetPath(Path); }
	FSoftObjectPath(const UObject* Object);
	template <class T>
	FSoftObjectPath(const TObjectPtr<T>& Object)
		: FSoftObjectPath(Object.Get())
	{
	}
	explicit FSoftObjectPath(FTopLevelAssetPath InAssetPath, FString InSubPath = FString())
		: AssetPath(InAssetPath)
		, SubPathString(MoveTemp(InSubPath))
	{
	}

	/** Takes a path, Class'path', "None" or "". Becomes null, and returns false, for anything else. */
	bool SetPath(FStringView Path);
	FString ToString() const;

	FTopLevelAssetPath GetAssetPath() const { return AssetPath; }
	FString GetAssetPathString() const { return AssetPath.ToString(); }
	const FString& GetSubPathString() const { return SubPathString; }
	void SetSubPathString(FString SubPath) { SubPathString = MoveTemp(SubPath); }
	FSoftObjectPath GetWithoutSubPath() const { return FSoftObjectPath(AssetPath); }
	FName GetAssetPathName() const { return FName(GetAssetPathString()); }
	bool LexicalLess(const FSoftObjectPath& Other) const { return ToString() < Other.ToString(); }
	FName GetLongPackageFName() const { return AssetPath.GetPackageName(); }
	FString GetLongPackageName() const { return IsNull() ? FString() : GetLongPackageFName().ToString(); }
	FName GetAssetFName() const { return AssetPath.GetAssetName(); }
	FString GetAssetName() const { return GetAssetFName().IsNone() ? FString() : GetAssetFName().ToString(); }

	bool IsValid() const { return AssetPath.IsValid(); }
	bool IsNull() const { return AssetPath.IsNull(); }
	bool IsAsset() const { return IsValid() && SubPathString.IsEmpty(); }
	bool IsSubobject() const { return IsValid() && !SubPathString.IsEmpty(); }
	void Reset() { *this = FSoftObjectPath(); }

	/** The object if it is in memory. */
	UObject* ResolveObject() const;

	/** The object, loading its package if need be. A failure gives null and logs the cause. */
	UObject* TryLoad() const;

	bool operator==(const FSoftObjectPath& Other) const = default;
	friend uint32 GetTypeHash(const FSoftObjectPath& Path)
	{
		return HashCombine(GetTypeHash(Path.AssetPath), GetTypeHash(Path.SubPathString));
	}

private:
	friend struct ZConstruct::Detail::FIntrinsicAccess;

	FTopLevelAssetPath AssetPath;
	FString SubPathString;
};

/** An FSoftObjectPath that names a class. */
struct COREUOBJECT_API FSoftClassPath : FSoftObjectPath
{
	using FSoftObjectPath::FSoftObjectPath;

	/** The class if it is in memory. */
	UClass* ResolveClass() const;

	/** The class, loading it if need be, if it is T or derives from it. */
	template <class T>
	UClass* TryLoadClass() const
	{
		return TryLoadClass(T::StaticClass());
	}
	UClass* TryLoadClass(const UClass* Base) const;
};

/** A file's path as a property. It is not checked. */
struct FFilePath
{
	bool operator==(const FFilePath& Other) const = default;

	FString FilePath;
};

/** A folder's path as a property. It is not checked. */
struct FDirectoryPath
{
	bool operator==(const FDirectoryPath& Other) const = default;

	FString Path;
};
