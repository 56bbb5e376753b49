#pragma once

#include "Serialization/Archive.h"

/**
 * Passes everything to another archive, which must outlive it. Derive from it to change how some types are stored.
 * It starts with the flags of the inner archive, and the two share one error and one set of custom versions.
 */
class CORE_API FArchiveProxy : public FArchive
{
public:
	explicit FArchiveProxy(FArchive& InInnerArchive);
	~FArchiveProxy() override;
	UE_NONCOPYABLE(FArchiveProxy)

	void Serialize(void* Data, int64 Length) override { InnerArchive.Serialize(Data, Length); }
	void SerializeBits(void* Data, int64 LengthBits) override { InnerArchive.SerializeBits(Data, LengthBits); }
	void SerializeInt(uint32& Value, uint32 Max) override { InnerArchive.SerializeInt(Value, Max); }
	void SerializeIntPacked(uint32& Value) override { InnerArchive.SerializeIntPacked(Value); }
	void SerializeIntPacked64(uint64& Value) override { InnerArchive.SerializeIntPacked64(Value); }

	using FArchive::operator<<;
	FArchive& operator<<(FName& Value) override { return Forward(Value); }
	FArchive& operator<<(FText& Value) override { return Forward(Value); }
	FArchive& operator<<(UObject*& Value) override { return Forward(Value); }
	FArchive& operator<<(FWeakObjectPtr& Value) override { return Forward(Value); }
	FArchive& operator<<(FSoftObjectPtr& Value) override { return Forward(Value); }
	FArchive& operator<<(FSoftObjectPath& Value) override { return Forward(Value); }

	int64 Tell() override { return InnerArchive.Tell(); }
	int64 TotalSize() override { return InnerArchive.TotalSize(); }
	void Seek(int64 Position) override { InnerArchive.Seek(Position); }
	bool AtEnd() override { return InnerArchive.AtEnd(); }
	void Flush() override { InnerArchive.Flush(); }
	bool Close() override { return InnerArchive.Close(); }
	[[nodiscard]] FString GetArchiveName() const override { return InnerArchive.GetArchiveName(); }
	[[nodiscard]] bool ShouldSkipProperty(const FProperty* Property) const override
	{
		return InnerArchive.ShouldSkipProperty(Property);
	}

protected:
	FArchive& InnerArchive;

private:
	/** Returns the proxy, so that the rest of a chain of << still comes through it. */
	template <class T>
	FArchive& Forward(T& Value)
	{
		InnerArchive.operator<<(Value);
		return *this;
	}
};
