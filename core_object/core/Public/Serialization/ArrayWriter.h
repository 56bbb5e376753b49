#pragma once

#include "Serialization/BufferArchive.h"

/** Another name for FBufferArchive, which can be forward-declared. */
class FArrayWriter : public FBufferArchive
{
public:
	using FBufferArchive::FBufferArchive;
};
