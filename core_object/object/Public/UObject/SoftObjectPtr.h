#pragma once

#include "Templates/Casts.h"
#include "Templates/SubclassOf.h"
#include "UObject/SoftObjectPath.h"

/** A path that remembers the object it found, without keeping it alive. Prefer the typed TSoftObjectPtr. */
struct COREUOBJECT_API FSoftObjectPtr
{
	FSoftObjectPtr() = default;
	explicit FSoftObjectPtr(FSoftObjectPath InPath)
		: Path(MoveTemp(InPath))
	{
	}
	explicit FSoftObjectPtr(const UObject* Object)
		: Path(Object)
		, Found(Object)
	{
	}

	FSoftObjectPtr& operator=(const UObject* Object) { return *this = FSoftObjectPtr(Object); }
	FSoftObjectPtr& operator=(FSoftObjectPath InPath) { return *this = FSoftObjectPtr(MoveTemp(InPath)); }

	/** The object if it is in memory. */
	UObject* Get() const;

	/** The object, loading its package if need be. A failure gives null and logs the cause. */
	UObject* LoadSynchronous() const;

	/** Null has no path; pending has a path whose object is not in memory; valid has an object. */
	bool IsNull() const { return Path.IsNull(); }
	bool IsPending() const { return !IsNull() && !Get(); }
	bool IsValid() const { return Get() != nullptr; }
	void Reset() { *this = FSoftObjectPtr(); }
	void ResetWeakPtr() { Found.Reset(); }

	const FSoftObjectPath& ToSoftObjectPath() const { return Path; }
	const FSoftObjectPath& GetUniqueID() const { return Path; }
	FString ToString() const { return Path.ToString(); }
	FString GetLongPackageName() const { return Path.GetLongPackageName(); }
	FString GetAssetName() const { return Path.GetAssetName(); }

	bool operator==(const FSoftObjectPtr& Other) const { return Path == Other.Path; }
	friend uint32 GetTypeHash(const FSoftObjectPtr& Soft) { return GetTypeHash(Soft.Path); }

protected:
	UClass* LoadClassSynchronous() const;

private:
	FSoftObjectPath Path;
	mutable FWeakObjectPtr Found;
};

/** Refers to a T by path, so the T need not be in memory and is not kept there. */
template <class T = UObject>
struct TSoftObjectPtr : FSoftObjectPtr
{
	using ElementType = T;

	TSoftObjectPtr() = default;
	TSoftObjectPtr(const T* Object)
		: FSoftObjectPtr(ZConstruct::Detail::AsObject(Object))
	{
	}
	explicit TSoftObjectPtr(FSoftObjectPath InPath)
		: FSoftObjectPtr(MoveTemp(InPath))
	{
	}

	template <class U>
		requires std::is_convertible_v<U*, T*>
	TSoftObjectPtr(const TObjectPtr<U>& Object)
		: TSoftObjectPtr(Object.Get())
	{
	}

	template <class U>
		requires(!std::is_same_v<T, U> && std::is_convertible_v<U*, T*>)
	TSoftObjectPtr(const TSoftObjectPtr<U>& Other)
		: FSoftObjectPtr(Other)
	{
	}

	template <class TPath>
		requires std::is_same_v<TPath, FSoftObjectPath>
	TSoftObjectPtr& operator=(TPath InPath)
	{
		FSoftObjectPtr::operator=(MoveTemp(InPath));
		return *this;
	}

	/** The object if it is in memory and is a T. */
	T* Get() const { return Cast<T>(FSoftObjectPtr::Get()); }
	T* LoadSynchronous() const { return Cast<T>(FSoftObjectPtr::LoadSynchronous()); }
	T* operator->() const { return Get(); }
	T& operator*() const { return *Get(); }
	bool IsValid() const { return Get() != nullptr; }
	explicit operator bool() const { return IsValid(); }

	bool operator==(const TSoftObjectPtr& Other) const { return ToSoftObjectPath() == Other.ToSoftObjectPath(); }
};

/** Refers by path to a class that is T or derives from it. */
template <class T = UObject>
struct TSoftClassPtr : FSoftObjectPtr
{
	using ElementType = T;

	TSoftClassPtr() = default;
	TSoftClassPtr(const UClass* Class)
		: FSoftObjectPtr(Class)
	{
	}
	explicit TSoftClassPtr(FSoftObjectPath InPath)
		: FSoftObjectPtr(MoveTemp(InPath))
	{
	}

	template <class U>
		requires std::is_convertible_v<U*, T*>
	TSoftClassPtr(const TSubclassOf<U>& Class)
		: TSoftClassPtr(Class.Get())
	{
	}

	template <class U>
		requires(!std::is_same_v<T, U> && std::is_convertible_v<U*, T*>)
	TSoftClassPtr(const TSoftClassPtr<U>& Other)
		: FSoftObjectPtr(Other)
	{
	}

	template <class TPath>
		requires std::is_base_of_v<FSoftObjectPath, TPath>
	TSoftClassPtr& operator=(TPath InPath)
	{
		FSoftObjectPtr::operator=(MoveTemp(InPath));
		return *this;
	}

	/** The class if it is in memory and derives from T. */
	UClass* Get() const { return TSubclassOf<T>(Cast<UClass>(FSoftObjectPtr::Get())); }
	UClass* LoadSynchronous() const { return TSubclassOf<T>(LoadClassSynchronous()); }
	UClass* operator->() const { return Get(); }
	bool IsValid() const { return Get() != nullptr; }
	explicit operator bool() const { return IsValid(); }

	bool operator==(const TSoftClassPtr& Other) const { return ToSoftObjectPath() == Other.ToSoftObjectPath(); }
};
