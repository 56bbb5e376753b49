#pragma once

#include "UObject/LoadPackage.h"

namespace ZConstruct::Detail
{
/**
 * Reads as a pointer to the T at a path, and keeps it alive. A finder is usually a static, and so may outlive the
 * object system: it loads the object again for the next one.
 */
template <class T, class TBase = void>
class TFoundObject
{
public:
	TFoundObject(const TCHAR* InPath, uint32 InLoadFlags)
		: Path(InPath)
		, LoadFlags(InLoadFlags)
	{
	}

	T* Get() const
	{
		if (std::exchange(Epoch, GRootReferenceEpoch) != GRootReferenceEpoch)
		{
			const TResult<T*> Loaded = Load();
			UE_CLOG(!Loaded && !(LoadFlags & (LOAD_NoWarn | LOAD_Quiet)), LogObject, Error,
				TEXT("ConstructorHelpers cannot find %s: %s"), *Path, *Loaded.GetError());
			Object.Reset(Loaded.GetValueOr(nullptr));
		}
		return Object.Get();
	}

	operator T*() const { return Get(); }
	T* operator->() const { return Get(); }

	template <class U>
		requires std::is_convertible_v<T*, U*>
	operator TObjectPtr<U>() const
	{
		return Get();
	}

	template <class U>
		requires std::is_convertible_v<TBase*, U*>
	operator TSubclassOf<U>() const
	{
		return Get();
	}

private:
	TResult<T*> Load() const
	{
		if constexpr (std::is_void_v<TBase>)
		{
			return ::TryLoadObject<T>(Path);
		}
		else
		{
			return TryLoadClass(Path, TBase::StaticClass());
		}
	}

	FString Path;
	uint32 LoadFlags;
	mutable uint32 Epoch = 0;
	mutable TStrongObjectPtr<T> Object;
};
}

/**
 * Loads assets for a constructor's defaults. A failure is logged with its cause.
 *   static ConstructorHelpers::FObjectFinder<UStaticMesh> Cube(TEXT("/Game/Shapes/Cube"));
 *   Mesh = Cube.Object;
 */
struct ConstructorHelpers
{
	template <class T>
	struct FObjectFinder
	{
		explicit FObjectFinder(const TCHAR* Path, uint32 LoadFlags = LOAD_None)
			: Object(Path, LoadFlags)
		{
			Object.Get();
		}

		bool Succeeded() const { return Object.Get() != nullptr; }

		ZConstruct::Detail::TFoundObject<T> Object;
	};

	/** Loads when first asked. */
	template <class T>
	struct FObjectFinderOptional
	{
		FObjectFinderOptional(const TCHAR* Path, uint32 LoadFlags = LOAD_None)
			: Object(Path, LoadFlags)
		{
		}

		T* Get() const { return Object.Get(); }
		bool Succeeded() const { return Get() != nullptr; }

	private:
		ZConstruct::Detail::TFoundObject<T> Object;
	};

	/** Finds a compiled-in class or a class asset that is T or derives from it. */
	template <class T>
	struct FClassFinder
	{
		explicit FClassFinder(const TCHAR* Path)
			: Class(Path, LOAD_None)
		{
			Class.Get();
		}

		bool Succeeded() const { return Class.Get() != nullptr; }

		ZConstruct::Detail::TFoundObject<UClass, T> Class;
	};
};
