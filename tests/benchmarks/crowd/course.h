#pragma once

#include "core/crowd/crowd.h"

#include <memory>

namespace clearway::bench {

/// One job for every engine: the ground, the people, and their routes. Everybody is outdoors and sets out at once.
class Course {
public:
    /// Every barrier, and the area, is a rectangle.
    Course(Shape area, std::vector<Barrier> barriers, std::vector<AssemblySite> sites);

    /// Puts people at random on the free ground of a box, each bound for the nearest site.
    void addPeople(std::size_t count, const Box& within);

    [[nodiscard]] CrowdScene scene() const { return {area_, barriers_, sites_, people_}; }
    [[nodiscard]] const Shape& walkable() const { return walkable_; }
    [[nodiscard]] Router& router() { return router_; }

private:
    Shape area_;
    std::vector<Barrier> barriers_;
    std::vector<AssemblySite> sites_;
    std::vector<Person> people_;
    Shape walkable_;
    GroundCost evenGround_;
    Router router_;
};

/// Blocks of 100 m on streets of 20 m, with 25 cars to a block. One block in 4 x 4 is a square, and the site.
std::unique_ptr<Course> city(int blocks, std::size_t people);

/// A square room with two people to the square metre, and a site behind its one door of 3 m.
std::unique_ptr<Course> bottleneck(std::size_t people);

} // namespace clearway::bench
