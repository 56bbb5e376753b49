#pragma once

#include "Serialization/CustomVersion.h"

/** Registers a custom version, as its base does. */
class FDevVersionRegistration : public FCustomVersionRegistration
{
public:
	using FCustomVersionRegistration::FCustomVersionRegistration;
};
