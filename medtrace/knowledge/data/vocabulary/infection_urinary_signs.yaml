# Model-written; not reviewed by a clinician.
catheter_site_infection:
  name: Inflamed catheter site
  kind: sign
  background: 0.001
  synonyms: [erythema catheter site, pus catheter site, erythema insertion site, purulent exit site,
    tenderness catheter site, drainage catheter site, erythema PICC site, exit site infection]

relative_bradycardia:
  name: Relative bradycardia
  kind: sign
  background: 0.0008
  synonyms: [pulse temperature dissociation, Faget sign, sphygmothermic dissociation]

toxic_appearance:
  name: Ill or toxic appearance
  kind: sign
  background: 0.025
  synonyms: [ill appearing, appears ill, appears toxic, acutely ill, looks unwell, sick appearing, looks ill,
    septic appearing, appears unwell, toxic looking, looks very unwell, looks terrible, looks septic, very unwell,
    seriously unwell, critically ill, looks dreadful, looks awful, unwell looking]
  denials: [well appearing, nontoxic, looks well]

warm_shock:
  name: Warm vasodilated shock
  kind: sign
  background: 0.002
  synonyms: [warm flushed extremities, flash capillary refill, distributive shock]

fluid_refractory_hypotension:
  name: Hypotension despite fluids
  kind: sign
  background: 0.003
  parent: hypotension
  synonyms: [refractory hypotension, pressor support, refractory shock, hypotension despite vasopressors,
    blood pressure despite fluid, hypotension unresponsive to fluids, requiring vasopressors, fluid refractory]

rash_after_fever:
  name: Rash as the fever ends
  kind: sign
  background: 0.0006
  parent: rash
  synonyms: [rash after fever resolved, rash after fever subsided, rash after fever broke, rash after defervescence,
    fever resolved rash appeared, fever subsided rash developed]

cephalocaudal_rash:
  name: Rash spreading down from the face
  kind: sign
  background: 0.001
  parent: rash
  synonyms: [rash started on face, rash began on face, spread from face to trunk, cephalocaudal, rash began at hairline,
    rash started behind ears, rash hairline spread, rash spread downward, rash began on forehead, craniocaudal spread]

centripetal_rash:
  name: Rash spreading in from wrists and ankles
  kind: sign
  background: 0.0004
  parent: rash
  synonyms: [rash wrists and ankles, rash began on wrists, rash started on ankles, spread from extremities to trunk,
    centripetal rash, centripetal spread]

trunk_first_rash:
  name: Rash spreading out from the trunk
  kind: sign
  background: 0.0015
  parent: rash
  synonyms: [rash started on trunk, rash began on trunk, rash started on chest, centrifugal rash, rash started on torso]

rash_after_amoxicillin:
  name: Rash after aminopenicillin
  kind: sign
  background: 0.0006
  parent: rash
  synonyms: [rash after amoxicillin, rash after ampicillin]

rose_spots:
  name: Rose spots
  kind: sign
  background: 0.0002
  parent: rash
  synonyms: [rose colored macules, salmon colored macules abdomen, rose colored spots, pink macules abdomen]

forchheimer_spots:
  name: Forchheimer spots
  kind: sign
  background: 0.0002
  synonyms: [Nagayama spots, red spots soft palate, Forchheimer sign]

conjunctival_suffusion:
  name: Conjunctival suffusion
  kind: sign
  background: 0.0003
  parent: conjunctivitis
  synonyms: [suffused conjunctivae]

tourniquet_test:
  name: Tourniquet test
  kind: sign
  background: 0.0002
  synonyms: [petechiae after blood pressure cuff, Hess test, Rumpel Leede]

bubo:
  name: Bubo or suppurating node
  kind: sign
  background: 0.0005
  parent: lymphadenopathy
  synonyms: [bubo, buboes, fluctuant lymph node, suppurative lymphadenopathy, suppurative lymphadenitis,
    fluctuant inguinal nodes, lymph node draining pus]

groove_sign:
  name: Inguinal groove sign
  kind: sign
  background: 0.0002
  synonyms: [nodes above and below inguinal ligament]

inoculation_lesion:
  name: Lesion at the inoculation site
  kind: sign
  background: 0.0006
  synonyms: [papule at scratch site, ulcer at bite site, inoculation papule, chancre at bite, papule at bite site,
    chagoma]

romana_sign:
  name: Romana sign
  kind: sign
  background: 0.0002
  synonyms: [unilateral painless periorbital swelling, unilateral painless eyelid edema]

elephantiasis:
  name: Elephantiasis or chyluria
  kind: sign
  background: 0.0002
  synonyms: [elephantiasis, massive lymphedema, chyluria]

eye_worm:
  name: Eye worm or Calabar swelling
  kind: sign
  background: 0.0002
  synonyms: [subconjunctival worm, worm crossing conjunctiva, Calabar swelling]

larva_currens:
  name: Larva currens
  kind: sign
  background: 0.0002
  parent: rash
  synonyms: [serpiginous rash buttocks, perianal serpiginous]

gumma:
  name: Gumma
  kind: sign
  background: 0.0002
  synonyms: [gummata, gummatous]

condylomata_lata:
  name: Condylomata lata or mucous patches
  kind: sign
  background: 0.0002
  synonyms: [condylomata lata, condyloma lata, condyloma latum, flat moist plaques, broad based moist papules,
    mucous patches, smooth wart like lesions]

thickened_nerves:
  name: Thickened peripheral nerves
  kind: sign
  background: 0.0003
  synonyms: [thickened ulnar nerve, enlarged ulnar nerve, thickened auricular nerve, palpably thickened nerve,
    thickened peroneal nerve]

anaesthetic_patch:
  name: Numb skin patch
  kind: sign
  background: 0.0002
  synonyms: [hypoesthetic patch, hypopigmented patch loss of sensation, anesthetic macule, hypoesthetic plaque,
    hypopigmented anesthetic patch, anesthetic skin lesions, skin lesions decreased sensation]

leonine_facies:
  name: Leonine facies
  kind: sign
  background: 0.0002
  synonyms: [lion like face, thickened earlobes, nodular earlobes]

black_nasal_eschar:
  name: Black eschar of nose or palate
  kind: sign
  background: 0.0002
  synonyms: [necrotic turbinate, black palate, black nasal discharge, necrotic palate, eschar palate, black turbinate,
    nasal eschar]

urethral_hypermobility:
  name: Urethral hypermobility
  kind: sign
  background: 0.0008
  synonyms: [hypermobile urethra, positive Q tip test]

writhing_in_pain:
  name: Writhing in pain
  kind: sign
  background: 0.003
  synonyms: [unable to find comfortable position, cannot lie still, unable to sit still pain,
    cannot get comfortable pain, rolling around in pain, writhing on stretcher]

cva_tenderness:
  name: Costovertebral angle tenderness
  kind: sign
  background: 0.01
  hpo: HP:6000106
  synonyms: [CVA tenderness, flank tenderness, renal angle tenderness, loin tenderness, costovertebral tenderness,
    kidney punch, flank percussion pain, CVA TTP, Murphy punch, costovertebral percussion pain, Giordano sign]
  abbreviations: [CVAT]
  denials: [CVA nontender, flanks nontender]

flank_mass:
  name: Flank mass
  kind: sign
  background: 0.002
  hpo: HP:6000363
  synonyms: [palpable kidney, ballotable kidney, loin mass, ballotable mass]

distended_bladder:
  name: Distended bladder
  kind: sign
  background: 0.004
  synonyms: [palpable bladder, suprapubic fullness, bladder distension, suprapubic dullness, suprapubic mass,
    bladder palpable umbilicus]

uraemic_signs:
  name: Uraemic frost or fetor
  kind: sign
  background: 0.0006
  synonyms: [uremic frost, uremic fetor, urine like breath, ammonia breath, uriniferous breath]

anterior_vaginal_wall_mass:
  name: Anterior vaginal wall mass
  kind: sign
  background: 0.0003
  synonyms: [suburethral mass, periurethral mass, periurethral cyst]

genital_ulcer:
  name: Genital ulcer
  kind: sign
  background: 0.003
  hpo: HP:0003249
  synonyms: [penile ulcer, vulvar ulcer, genital sore, sore on penis, ulcer on glans, labial ulcer, scrotal ulcer,
    ulcer on labia, ulcerated lesion penis, vaginal ulcer, sore on vulva, ulcer on foreskin]

painless_genital_ulcer:
  name: Painless genital ulcer
  kind: sign
  background: 0.0007
  parent: genital_ulcer
  synonyms: [chancre, painless ulcer penis, nontender ulcer penis, painless penile ulcer, painless ulcer vulva,
    painless sore penis, painless ulcer labia, painless ulcer glans, nontender genital ulcer, nontender ulcer vulva]

painful_genital_ulcer:
  name: Painful genital ulcer or lesion
  kind: sign
  background: 0.0012
  parent: genital_ulcer
  synonyms: [painful genital ulcer, painful penile ulcer, painful ulcer penis, painful vulvar ulcer, tender ulcer penis,
    painful genital sores, painful ulcers labia, painful genital lesions, painful sore penis]

indurated_clean_ulcer:
  name: Indurated or clean-based ulcer
  kind: sign
  background: 0.0005
  synonyms: [indurated ulcer, ulcer clean base, ulcer indurated border, ulcer firm raised border]

ragged_purulent_ulcer:
  name: Ragged or purulent ulcer
  kind: sign
  background: 0.0004
  synonyms: [gray necrotic base, purulent base, ulcer ragged edges, ulcer ragged border, ulcer yellow gray exudate]

beefy_red_ulcer:
  name: Beefy red ulcer
  kind: sign
  background: 0.0002
  synonyms: [beefy red lesion, ulcer bleeds easily]

genital_vesicles:
  name: Genital vesicles
  kind: sign
  background: 0.0008
  synonyms: [vesicles on penis, vulvar vesicles, blisters on penis, vesicles on labia, genital blisters,
    vesicular lesions vulva, penile vesicles]

genital_warty_lesions:
  name: Anogenital warty growths
  kind: sign
  background: 0.001
  synonyms: [verrucous papules penis, verrucous lesions vulva, fleshy papules genital, perianal warts,
    flesh colored papules penis, acetowhite papules, cauliflower like genital, cauliflower like vulva,
    cauliflower like penis, cauliflower like perianal, warty papules vulva]

blood_at_meatus:
  name: Blood at the urethral meatus
  kind: sign
  background: 0.0003
  synonyms: [blood at meatus, meatal blood, urethral bleeding, blood at tip of penis]

high_riding_prostate:
  name: High-riding prostate
  kind: sign
  background: 0.0002
  synonyms: [nonpalpable prostate, floating prostate, superiorly displaced prostate, prostate displaced upward]

perineal_haematoma:
  name: Perineal or scrotal haematoma
  kind: sign
  background: 0.0004
  synonyms: [perineal ecchymosis, scrotal ecchymosis, butterfly hematoma, scrotal hematoma, perineal bruising,
    perineal hematoma]

perineal_necrosis:
  name: Perineal necrosis or crepitus
  kind: sign
  background: 0.0002
  synonyms: [scrotal crepitus, perineal crepitus, necrotic scrotum, scrotal gangrene, gas in scrotum,
    black scrotal skin, necrotic perineum]

testicular_tenderness:
  name: Testicular tenderness
  kind: sign
  background: 0.003
  parent: scrotal_pain
  synonyms: [tender testicle, scrotal tenderness, tender hemiscrotum, tender scrotum]
  denials: [nontender testes]

epididymal_tenderness:
  name: Tender epididymis
  kind: sign
  background: 0.001
  parent: scrotal_pain
  synonyms: [epididymal tenderness, swollen epididymis, tenderness posterior testis, enlarged epididymis]

scrotal_swelling:
  name: Scrotal swelling or mass
  kind: sign
  background: 0.005
  synonyms: [swollen testicle, testicular swelling, swollen scrotum, scrotal edema, enlarged scrotum,
    scrotal enlargement, swollen hemiscrotum, scrotal mass, scrotal lump]

scrotal_erythema:
  name: Scrotal erythema
  kind: sign
  background: 0.0015
  synonyms: [red scrotum, erythematous hemiscrotum]

testicular_mass:
  name: Testicular mass
  kind: sign
  background: 0.001
  hpo: HP:0032404
  synonyms: [testicular lump, testicular nodule, lump in testicle, mass in testis, hard testis, intratesticular mass,
    nodule on testicle, testicular tumour on ultrasound]
  denials: [testes normal]

transilluminates:
  name: Transillumination or fluid around the testis
  kind: sign
  background: 0.001
  synonyms: [transillumination, transilluminates, fluid around testis]

bag_of_worms:
  name: Bag of worms
  kind: sign
  background: 0.0005
  synonyms: [dilated pampiniform plexus, dilated scrotal veins, tortuous veins scrotum,
    cord like structures above testis, ropy scrotal mass, pampiniform plexus reflux]

epididymal_cyst_sign:
  name: Mass separate from the testis
  kind: sign
  background: 0.0003
  synonyms: [cyst separate from the testis, cyst head of epididymis, cystic mass above testis, epididymal head cyst]

high_riding_testis:
  name: High-riding or horizontal testis
  kind: sign
  background: 0.0004
  synonyms: [high-riding testis, bell clapper, transverse lie testis, horizontally oriented testis, retracted testis,
    horizontal lie testis, testis lies horizontally, testis is high, testicle sitting high, high lying testis,
    testis lying transverse]

absent_cremasteric_reflex:
  name: Absent cremasteric reflex
  kind: sign
  background: 0.0005
  hpo: HP:0031829
  synonyms: [loss of cremasteric reflex, stroking thigh no elevation, negative cremasteric reflex, cremasteric reflex
    not elicited, cremasteric absent]
  denials: [cremasteric reflex intact, cremasteric reflex present, normal cremasteric reflex,
    cremasteric reflex preserved]

prehn_sign:
  name: Prehn sign
  kind: sign
  background: 0.0005
  hpo: HP:6000170
  synonyms: [relieved by scrotal elevation, relieved by lifting testicle, pain improves elevation testis,
    elevating scrotum relieves, positive Prehn]

blue_dot_sign:
  name: Blue dot sign
  kind: sign
  background: 0.0002
  synonyms: [blue dot, tender nodule upper pole testis]

undescended_testis:
  name: Undescended testis
  kind: sign
  background: 0.002
  hpo: HP:0000028
  synonyms: [empty scrotum, nonpalpable testis, empty hemiscrotum, testis in inguinal canal, orchiopexy,
    testis not palpable, cryptorchid, maldescended testis, orchidopexy]
  denials: [descended testes]

enlarged_prostate:
  name: Enlarged prostate
  kind: sign
  background: 0.012
  synonyms: [prostatomegaly, prostatic enlargement, prostate hypertrophy on examination]
  denials: [normal sized prostate]

smooth_enlarged_prostate:
  name: Smoothly enlarged prostate
  kind: sign
  background: 0.005
  parent: enlarged_prostate
  synonyms: [symmetrically enlarged prostate, uniformly enlarged prostate, diffusely enlarged prostate,
    enlarged rubbery prostate]

prostate_nodule:
  name: Nodular, hard or irregular prostate
  kind: sign
  background: 0.0015
  synonyms: [prostate nodule, hard prostate, nodular prostate, irregular prostate, asymmetric prostate,
    indurated prostate, prostate mass]

tender_prostate:
  name: Tender or boggy prostate
  kind: sign
  background: 0.001
  synonyms: [boggy prostate, prostatic tenderness, warm prostate, swollen prostate]
  denials: [nontender prostate]

penile_swelling:
  name: Penile swelling
  kind: sign
  background: 0.0008
  hpo: HP:6000087
  synonyms: [swollen penis, swollen glans, penile edema, edematous glans, swollen foreskin]

penile_curvature:
  name: Penile curvature
  kind: sign
  background: 0.0004
  synonyms: [curved penis, bent penis, chordee, penile deviation, curved erection]

penile_plaque:
  name: Fibrous penile plaque
  kind: sign
  background: 0.0002
  synonyms: [palpable plaque penis, plaque penile shaft, tunica albuginea plaque]

tight_foreskin:
  name: Non-retractile foreskin
  kind: sign
  background: 0.0006
  synonyms: [unable to retract foreskin, tight foreskin, ballooning of foreskin, foreskin cannot be retracted,
    nonretractile foreskin, nonretractable foreskin]

trapped_foreskin:
  name: Foreskin trapped behind the glans
  kind: sign
  background: 0.0002
  synonyms: [constricting band glans, foreskin stuck, unable to reduce foreskin, foreskin behind glans]

inflamed_glans:
  name: Inflamed glans
  kind: sign
  background: 0.0006
  synonyms: [red glans, discharge under foreskin, inflamed foreskin]

penile_mass:
  name: Penile mass
  kind: sign
  background: 0.0002
  synonyms: [mass on glans, exophytic lesion penis, growth on penis, fungating lesion glans, velvety plaque glans]

ventral_meatus:
  name: Ventral urethral opening
  kind: sign
  background: 0.0004
  synonyms: [ventral meatus, meatus on underside, hooded foreskin, dorsal hood, urethra opens ventral,
    penoscrotal meatus]

koplik_spots:
  name: Koplik spots
  kind: sign
  background: 0.0002
  synonyms: [white spots buccal mucosa, bluish white spots buccal, white papules buccal mucosa,
    gray spots buccal mucosa, white lesions erythematous base buccal, Koplik]

pastia_lines:
  name: Pastia lines
  kind: sign
  background: 0.0002
  synonyms: [Pastia sign, linear petechiae skin folds, rash accentuated in creases]

circumoral_pallor:
  name: Circumoral pallor
  kind: sign
  background: 0.0004
  synonyms: [perioral pallor, pallor around mouth]

bull_neck:
  name: Bull neck
  kind: sign
  background: 0.0002
  synonyms: [bullneck, massive neck edema]

risus_sardonicus:
  name: Risus sardonicus
  kind: sign
  background: 0.0002
  hpo: HP:0040212
  synonyms: [fixed grin, sardonic smile, sustained facial spasm]

suprapubic_tenderness:
  name: Suprapubic tenderness
  kind: sign
  background: 0.012
  parent: abdominal_tenderness
  synonyms: [tender over bladder, tender suprapubic region, bladder tenderness, suprapubic TTP, hypogastric tenderness]

tenosynovitis:
  name: Tenosynovitis
  kind: sign
  background: 0.001
  synonyms: [tenderness along tendon sheaths, tender extensor tendons, tendon sheath swelling]

lenticonus:
  name: Anterior lenticonus
  kind: sign
  background: 0.0002
  hpo: HP:0011501
  synonyms: [lenticonus, conical protrusion of lens, dot and fleck retinopathy, perimacular flecks]

infected_surgical_wound:
  name: Inflamed or dehisced surgical wound
  kind: sign
  background: 0.002
  synonyms: [inflamed surgical wound, erythema around incision, purulent drainage incision, pus from incision,
    tender incision, induration incision, wound dehiscence, erythema surgical site, drainage surgical wound,
    purulent surgical wound]
  denials: [incision clean dry intact, incision well healed, incision healing well]

posterior_oral_vesicles:
  name: Vesicles at the back of the mouth
  kind: sign
  background: 0.0005
  synonyms: [vesicles soft palate, ulcers soft palate, vesicles tonsillar pillars, vesicles posterior pharynx,
    vesicles uvula, ulcers posterior oropharynx]

swollen_bleeding_gums:
  name: Inflamed, friable or ulcerated gums
  kind: sign
  background: 0.001
  synonyms: [inflamed friable gums, friable gingiva, vesicles gingiva, ulcers gingiva, erythematous swollen gums,
    ulcers on gums, inflamed gums, friable gums]
