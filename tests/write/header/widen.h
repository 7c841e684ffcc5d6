/* Lets a test that counts in uint32_t ask a header of a narrower type, which -DNUMBER names. A pile
 * or a take that the type cannot hold is past every table, and a larger limit allows no more than
 * the largest. */
#ifndef BALLTAB_WRITE_HEADER_WIDEN_H
#define BALLTAB_WRITE_HEADER_WIDEN_H

#ifdef NUMBER
#define LARGEST (UINT32_MAX >> (32 - 8 * sizeof(NUMBER)))

static inline bool holds(uint32_t number) {
    return number <= LARGEST;
}

static inline NUMBER held(uint32_t number) {
#ifdef __cplusplus
    return static_cast<NUMBER>(holds(number) ? number : LARGEST);
#else
    return (NUMBER)(holds(number) ? number : LARGEST);
#endif
}

#define t_covers(balls) (holds(balls) && t_covers(held(balls)))
#define t_wins(balls, limit) (holds(balls) && t_wins(held(balls), held(limit)))
#define t_winning_take(balls, limit) (holds(balls) ? t_winning_take(held(balls), held(limit)) : 0U)
#define t_move(balls, limit) (holds(balls) ? t_move(held(balls), held(limit)) : 0U)
#define t_is_legal(balls, limit, take)                                                             \
    (holds((balls) | (take)) && t_is_legal(held(balls), held(limit), held(take)))
#define t_opening_limit(balls) (holds(balls) ? t_opening_limit(held(balls)) : 0U)
#define t_next_limit(take, left)                                                                   \
    (holds((take) | (left)) ? t_next_limit(held(take), held(left)) : 0U)
#endif

#endif
