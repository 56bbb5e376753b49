#pragma once

#include "Containers/StringView.h"

/** The CRC-32 of zip and PNG. To continue over more data, pass the result so far as Crc. */
struct CORE_API FCrc
{
	[[nodiscard]] static uint32 MemCrc32(const void* Data, int64 Length, uint32 Crc = 0);

	/** Of the text's UTF-8 bytes, so case matters. */
	[[nodiscard]] static uint32 StrCrc32(FStringView Text, uint32 Crc = 0)
	{
		return MemCrc32(Text.GetData(), Text.Len(), Crc);
	}

	template <class T>
	[[nodiscard]] static uint32 TypeCrc32(const T& Value, uint32 Crc = 0)
	{
		return MemCrc32(&Value, sizeof(T), Crc);
	}
};
