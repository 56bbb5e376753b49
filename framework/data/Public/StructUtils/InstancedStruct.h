#pragma once

#include "UObject/StructBox.h"

#include "InstancedStruct.generated.h"

struct FConstStructView;

namespace ZConstruct::Detail
{
/** Memory if Type is Wanted or derives from it. Otherwise null or, with bRequired, the end of the program. */
ENGINEDATA_API const uint8* CastStructMemory(
	const UScriptStruct* Type, const uint8* Memory, const UScriptStruct* Wanted, bool bRequired);

template <class T>
T* CastStruct(const UScriptStruct* Type, const uint8* Memory, bool bRequired)
{
	const uint8* Found = CastStructMemory(Type, Memory, TBaseStructure<std::remove_cv_t<T>>::Get(), bRequired);
	return static_cast<T*>(static_cast<void*>(const_cast<uint8*>(Found)));
}
}

/**
 * Holds a value of any reflected struct, as a pointer holds an object of any class, but is copied like a value:
 *   FInstancedStruct Effect = FInstancedStruct::Make<FBurn>(3.0f);
 *   if (const FBurn* Burn = Effect.GetPtr<FBurn>()) { ... }
 * As a property, what it holds is collected, saved, duplicated, compared and converted with the rest.
 */
USTRUCT(BlueprintType, meta = (StructBox))
struct ENGINEDATA_API FInstancedStruct
{
	GENERATED_BODY()

	FInstancedStruct() = default;
	explicit FInstancedStruct(const UScriptStruct* Type) { Box.Reset(Type); }
	explicit FInstancedStruct(FConstStructView View);

	/** Copies the value of a view. It is a template so that `= {}` has one meaning. */
	template <class TView>
		requires(!std::is_base_of_v<FInstancedStruct, TView> && requires(const TView& View) { View.GetScriptStruct(); })
	FInstancedStruct& operator=(const TView& View)
	{
		Box.Reset(View.GetScriptStruct(), View.GetMemory());
		return *this;
	}

	/** Holds a copy of Source, or a default value without one. */
	void InitializeAs(const UScriptStruct* Type, const uint8* Source = nullptr) { Box.Reset(Type, Source); }

	template <class T, class... TArgs>
	T& InitializeAs(TArgs&&... Args)
	{
		// The arguments may be part of the old value.
		ZConstruct::Detail::FStructBox New;
		New.Reset(TBaseStructure<T>::Get());
		if constexpr (sizeof...(TArgs) > 0)
		{
			ZConstruct::Detail::CastStruct<T>(New.GetType(), New.GetMemory(), true)->~T();
			::new (static_cast<void*>(New.GetMemory())) T(Forward<TArgs>(Args)...);
		}
		Box = MoveTemp(New);
		return GetMutable<T>();
	}

	template <class T, class... TArgs>
	static FInstancedStruct Make(TArgs&&... Args)
	{
		FInstancedStruct Result;
		Result.InitializeAs<T>(Forward<TArgs>(Args)...);
		return Result;
	}

	template <class T>
	static FInstancedStruct Make(const T& Value)
	{
		FInstancedStruct Result;
		Result.InitializeAs<T>(Value);
		return Result;
	}

	void Reset() { Box.Reset(); }
	bool IsValid() const { return Box.GetType() != nullptr; }
	const UScriptStruct* GetScriptStruct() const { return Box.GetType(); }
	const uint8* GetMemory() const { return Box.GetMemory(); }
	uint8* GetMutableMemory() { return Box.GetMemory(); }

	/** Unless the value is a T or derives from it, the Ptr forms give null and the others end the program. */
	template <class T>
	const T& Get() const
	{
		return *ZConstruct::Detail::CastStruct<T>(GetScriptStruct(), GetMemory(), true);
	}
	template <class T>
	const T* GetPtr() const
	{
		return ZConstruct::Detail::CastStruct<T>(GetScriptStruct(), GetMemory(), false);
	}
	template <class T>
	T& GetMutable()
	{
		return const_cast<T&>(Get<T>());
	}
	template <class T>
	T* GetMutablePtr()
	{
		return const_cast<T*>(GetPtr<T>());
	}

	/** Of one type, with identical values. */
	bool operator==(const FInstancedStruct& Other) const { return Identical(&Other, 0); }
	bool Identical(const FInstancedStruct* Other, uint32 PortFlags) const;

	void AddStructReferencedObjects(FReferenceCollector& Collector);
	bool Serialize(FArchive& Archive);
	bool NetSerialize(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess);

	/** The text is `/Script/Game.Burn(Damage=3)`, or `None`. A name alone will do for the path. */
	bool ExportTextItem(
		FString& Out, const FInstancedStruct& Default, UObject* Parent, int32 PortFlags, UObject* Root) const;
	bool ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors);

private:
	ZConstruct::Detail::FStructBox Box;
};

template <>
struct TStructOpsTypeTraits<FInstancedStruct> : TStructOpsTypeTraitsBase2<FInstancedStruct>
{
	enum
	{
		WithIdentical = true,
		WithExportTextItem = true,
		WithImportTextItem = true,
		WithAddStructReferencedObjects = true,
		WithSerializer = true,
		WithNetSerializer = true,
	};
};

/** An FInstancedStruct whose value is a TBase or derives from it. As a property, it is an FInstancedStruct. */
template <class TBase>
struct TInstancedStruct
{
	TInstancedStruct() = default;

	template <class T>
		requires std::is_base_of_v<TBase, T>
	TInstancedStruct(const TInstancedStruct<T>& Other)
	{
		Instance.InitializeAs(Other.GetScriptStruct(), Other.GetMemory());
	}

	void InitializeAsScriptStruct(const UScriptStruct* Type, const uint8* Source = nullptr)
	{
		if (Type)
		{
			ZConstruct::Detail::CastStruct<TBase>(Type, Source, true);
		}
		Instance.InitializeAs(Type, Source);
	}

	template <class T = TBase, class... TArgs>
		requires std::is_base_of_v<TBase, T>
	T& InitializeAs(TArgs&&... Args)
	{
		return Instance.InitializeAs<T>(Forward<TArgs>(Args)...);
	}

	template <class T = TBase, class... TArgs>
		requires(std::is_base_of_v<TBase, T>
			&& !(sizeof...(TArgs) == 1 && (std::is_base_of_v<T, std::decay_t<TArgs>> && ...)))
	static TInstancedStruct Make(TArgs&&... Args)
	{
		TInstancedStruct Result;
		Result.InitializeAs<T>(Forward<TArgs>(Args)...);
		return Result;
	}

	/** The value keeps its own type. */
	template <class T>
		requires std::is_base_of_v<TBase, T>
	static TInstancedStruct Make(const T& Value)
	{
		TInstancedStruct Result;
		Result.InitializeAs<T>(Value);
		return Result;
	}

	void Reset() { Instance.Reset(); }
	bool IsValid() const { return Instance.IsValid(); }
	const UScriptStruct* GetScriptStruct() const { return Instance.GetScriptStruct(); }
	const uint8* GetMemory() const { return Instance.GetMemory(); }
	uint8* GetMutableMemory() { return Instance.GetMutableMemory(); }

	template <class T = TBase>
	const T& Get() const
	{
		return Instance.Get<T>();
	}
	template <class T = TBase>
	const T* GetPtr() const
	{
		return Instance.GetPtr<T>();
	}
	template <class T = TBase>
	T& GetMutable()
	{
		return Instance.GetMutable<T>();
	}
	template <class T = TBase>
	T* GetMutablePtr()
	{
		return Instance.GetMutablePtr<T>();
	}

	bool operator==(const TInstancedStruct& Other) const { return Instance == Other.Instance; }
	void AddReferencedObjects(FReferenceCollector& Collector) { Instance.AddStructReferencedObjects(Collector); }
	bool Serialize(FArchive& Archive) { return Instance.Serialize(Archive); }

private:
	FInstancedStruct Instance;
};
